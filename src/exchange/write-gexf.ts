import { DirectedGraph } from 'graphology';
import gexf from 'graphology-gexf';
import { omitNullish } from '../domain/fields.js';
import { nodeId } from '../domain/network/node-id.js';
import type { StoryView } from '../domain/view/story-view.js';
import { edgeFacts, nodeFacts } from './network-facts.js';

export function writeGexf(view: StoryView): string {
  const graph = new DirectedGraph();
  const { settings, story } = view.ledger;
  graph.setAttribute('title', settings.title ?? story);
  for (const subject of view.subjects()) graph.addNode(nodeId(subject), nodeFacts(view, subject));
  for (const edge of view.edgesAmong(view.subjects()))
    graph.addEdgeWithKey(
      edge.key,
      nodeId(edge.source),
      nodeId(edge.target),
      omitNullish(edgeFacts(edge)),
    );
  // Some parsers take these for line ends, and turn them into spaces.
  const escape = (end: string) => `&#${end.charCodeAt(0)};`;
  return `${gexf.write(graph).replace(/[\x85\u2028\u2029]/g, escape)}\n`;
}
