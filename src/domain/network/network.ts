import { createHash } from 'node:crypto';
import { DirectedGraph, UndirectedGraph } from 'graphology';
import louvainModule from 'graphology-communities-louvain';
import { betweenness, pagerank } from 'graphology-metrics/centrality/index.js';
import { dijkstra } from 'graphology-shortest-path';
import { groupBy } from '../../platform/collections.js';
import type { Relationship } from '../view/relationship.js';
import type { Subject } from '../view/roster.js';
import type { StoryView } from '../view/story-view.js';
import { keyOfNode, nodeId } from './node-id.js';

// Its types describe an ES module, and it is CommonJS.
const louvain = louvainModule as unknown as typeof louvainModule.default;

export type CentralityMeasure = 'DEGREE' | 'BETWEENNESS' | 'PAGERANK';

/** Two who know each other and show no feeling are still joined, if barely. */
const MIN_WEIGHT = 0.01;

const weightOf = (strength: number) => Math.max(MIN_WEIGHT, Math.abs(strength));

/** The same sequence each time, so that equal stories have equal factions. */
function repeatableRandom(): () => number {
  let drawn = 0;
  return () => createHash('sha256').update(String(drawn++)).digest().readUInt32BE() / 2 ** 32;
}

function characterEdges(view: StoryView): Relationship[] {
  return view.edgesAmong(view.subjects('CHARACTER'));
}

/** One edge for each pair, from the mean strength of the directions recorded. `weigh` may leave it out. */
function pairGraph(
  view: StoryView,
  weigh: (strength: number) => number | undefined,
): UndirectedGraph {
  const graph = new UndirectedGraph();
  for (const character of view.subjects('CHARACTER')) graph.addNode(nodeId(character));
  const edges = new Map(characterEdges(view).map((edge) => [edge.key, edge]));
  for (const edge of edges.values()) {
    const { source, target } = edge;
    const reverse = edges.get(`${target.key}>${source.key}`) ?? edge;
    const weight = weigh((edge.strength() + reverse.strength()) / 2);
    if (weight !== undefined)
      graph.mergeEdge(nodeId(source), nodeId(target), { weight, distance: 1 / weight });
  }
  return graph;
}

/** The chain whose strengths have the largest product. Empty if there is none. */
export function strongestPath(
  view: StoryView,
  from: Subject,
  to: Subject,
  anyFeeling: boolean,
): Relationship[] {
  if (from === to) return [];
  const graph = new DirectedGraph();
  const cast = view.subjects('CHARACTER');
  for (const character of cast) graph.addNode(nodeId(character));
  for (const relationship of view.relationshipsAmong(cast)) {
    const { source, target } = relationship;
    if (!anyFeeling && relationship.strength() <= 0) continue;
    // A little more for each step, so that of equal chains the shorter wins.
    graph.addEdge(nodeId(source), nodeId(target), {
      weight:
        1e-9 - Math.log(anyFeeling ? weightOf(relationship.strength()) : relationship.strength()),
    });
  }
  const path =
    (dijkstra.bidirectional(graph, nodeId(from), nodeId(to)) as string[] | null)?.map((id) =>
      view.roster.subject(keyOfNode(id)),
    ) ?? [];
  return path.slice(1).map((next, index) => view.relationship(path[index]!, next)!);
}

const MEASURES: Record<CentralityMeasure, (graph: UndirectedGraph) => Record<string, number>> = {
  DEGREE: (graph) =>
    Object.fromEntries(
      graph.mapNodes((key) => [
        key,
        graph.reduceEdges(key, (sum, _, { weight }) => sum + (weight as number), 0),
      ]),
    ),
  BETWEENNESS: (graph) => betweenness(graph, { getEdgeWeight: 'distance' }),
  PAGERANK: (graph) => pagerank(graph, { getEdgeWeight: 'weight', maxIterations: 1_000 }),
};

/** Most central first. Enmity joins as love does. */
export function centrality(
  view: StoryView,
  measure: CentralityMeasure,
): { character: Subject; score: number }[] {
  const graph = pairGraph(view, weightOf);
  const scores = graph.size > 0 ? MEASURES[measure](graph) : {};
  return view
    .subjects('CHARACTER')
    .map((character) => ({ character, score: scores[nodeId(character)] || 0 }))
    .sort((a, b) => b.score - a.score);
}

/** Louvain communities of good feeling, largest first. Those who stand alone are in none. */
export function factions(view: StoryView): Subject[][] {
  const graph = pairGraph(view, (strength) => (strength > 0 ? strength : undefined));
  const communities =
    graph.size > 0 ? louvain(graph, { getEdgeWeight: 'weight', rng: repeatableRandom() }) : {};
  const groups = groupBy(view.subjects('CHARACTER'), (one) => communities[nodeId(one)] ?? one.key);
  return [...groups.values()]
    .filter((members) => members.length > 1)
    .sort((a, b) => b.length - a.length);
}
