import type { Ask, Scope } from '../graphql.js';
import { GRAPH, type Graph } from '../queries.js';
import { CROWD } from './figures.js';

/** The `top` most prominent. A crowd can have 10,000 edges, so less is asked of each. */
export async function loadGraph(
  ask: Ask,
  scope: Scope,
  top: number,
  hasThings = false,
): Promise<Graph> {
  const { story } = await ask(GRAPH, {
    ...scope,
    top,
    kinds: hasThings ? null : ['CHARACTER'],
    worded: top <= CROWD,
  });
  return story?.graph ?? { nodes: [], edges: [] };
}
