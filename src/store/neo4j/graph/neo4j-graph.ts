import type { GraphRepair, GraphStore } from '../../graph-store.js';
import type { Position } from '../../store.js';
import { type Connection } from '../connection.js';
import { parseMark } from '../pages.js';
import { statement } from '../statements.js';
import type { StoredNode } from './shapes.js';
import { batchesOf, type Step, stepsOf } from './write.js';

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
    { incarnation, revision, mark }: Position,
    { cleared: { keys, edgeTypes }, strays, changes }: GraphRepair,
  ): Promise<void> {
    const claim = `${statement('claim-revision')}RETURN revision`;
    const position = { story, incarnation, first: BigInt(revision), known: parseMark(mark) };
    const steps: Step[] = [
      [statement('remove-nodes'), strays.map((key) => ({ key }))],
      [statement('clear-nodes'), keys.map((key) => ({ key }))],
      ...stepsOf(changes),
    ];
    for (const [cypher, rows] of batchesOf(steps)) {
      const isCurrent = await this.connection.transaction(async (run) => {
        if ((await run(claim, position)).length === 0) return false;
        await run(cypher, { incarnation, rows, edgeTypes });
        return true;
      });
      if (!isCurrent) return;
    }
  }

  async outdated(): Promise<string[]> {
    const rows = await this.connection.read<{ id: string }>(statement('list-outdated'));
    return rows.map(({ id }) => id);
  }

  async markCurrent(story: string): Promise<void> {
    await this.connection.run(statement('mark-current'), { story });
  }
}
