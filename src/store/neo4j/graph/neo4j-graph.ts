import type { GraphRepair, GraphStore } from '../../graph-store.js';
import type { Position } from '../../store.js';
import { type Connection } from '../connection.js';
import { claimOf } from '../pages.js';
import { statement } from '../statements.js';
import type { StoredNode } from './shapes.js';
import { batchesOf, listsOf } from './write.js';

interface Row extends Pick<StoredNode, 'labels'> {
  readonly uid: string;
  readonly properties: [string, unknown][];
  readonly edges: { type: string; target: string | null; properties: Record<string, unknown> }[];
}

export class Neo4jGraph implements GraphStore {
  constructor(private readonly connection: Connection) {}

  async read(incarnation: string): Promise<StoredNode[]> {
    const keyOf = (uid: string | null) =>
      uid?.startsWith(incarnation) ? uid.slice(incarnation.length) : undefined;
    const nodes: StoredNode[] = [];
    for (let after = ''; ;) {
      const rows = await this.connection.read<Row>(statement('read-graph'), { incarnation, after });
      if (rows.length === 0) return nodes;
      for (const { uid, labels, properties, edges } of rows) {
        nodes.push({
          key: keyOf(uid)!,
          labels,
          properties: Object.fromEntries(properties),
          edges: edges.map((edge) => ({ ...edge, target: keyOf(edge.target) })),
        });
        after = uid;
      }
    }
  }

  async repair(
    story: string,
    position: Position,
    { strays, steps, edgeTypes }: GraphRepair,
  ): Promise<void> {
    const { incarnation } = position;
    const claims = [claimOf(story, position)];
    const rowsOf = (some: readonly string[]) => some.map((key) => ({ key }));
    const batches = [
      ...batchesOf({ removedNodes: rowsOf(strays) }),
      ...steps.map(({ cleared, changes }) => ({
        clearedNodes: rowsOf(cleared),
        ...listsOf(changes),
      })),
    ];
    for (const batch of batches) {
      const write = { ...batch, claims, edgeTypes };
      if ((await this.connection.run(statement('write'), { incarnation, write })).length === 0)
        return;
    }
  }

  async markCurrent(story: string): Promise<void> {
    await this.connection.run(statement('mark-current'), { story });
  }
}
