import type { StoredNode } from '../graph.js';
import { type Run, statement } from './connection.js';

interface Row extends Pick<StoredNode, 'labels'> {
  readonly uid: string;
  readonly properties: [string, unknown][];
  readonly edges: { type: string; target: string | null; properties: Record<string, unknown> }[];
}

export async function readGraph(run: Run, incarnation: string): Promise<StoredNode[]> {
  const keyOf = (uid: string | null) =>
    uid?.startsWith(incarnation) ? uid.slice(incarnation.length) : undefined;
  const nodes: StoredNode[] = [];
  for (let after = ''; ;) {
    const rows = await run<Row>(statement('read-graph'), { incarnation, after });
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
