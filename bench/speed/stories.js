import { emptyLedger } from '../../dist/domain/ledger/ledger.js';
import { Draft } from '../../dist/domain/writes/draft.js';
import { planIngest } from '../../dist/domain/writes/ingest.js';
import { chunksOf } from '../../dist/platform/collections.js';
import { atOnce } from '../../dist/platform/steps.js';
import { wholeGraph } from '../../dist/store/neo4j/graph/changes.js';
import { mutate } from '../../examples/client.js';
import { range } from '../support/measure.js';
import { generateInteractions } from './data.js';

const BATCH = 10_000;
const RAW_BATCH = 2_000;

export const SHAPES = [
  { name: '10,000', stories: 1, size: 10_000 },
  { name: '100,000', stories: 1, size: 100_000 },
  { name: '1,000 stories', stories: 1_000, size: 100 },
];

let generated = 0;

/** Stories of that shape, under ids that are new each time. */
export function generateStories({ stories, size }) {
  return range(stories).map((index) => ({
    story: `bench-${generated++}`,
    interactions: generateInteractions(size, index + 1),
  }));
}

/** Two requests at a time, so that one is on its way while the other is written. */
async function inPairs(items, send) {
  const waiting = items.values();
  await Promise.all(
    range(2).map(async () => {
      for (const item of waiting) await send(item);
    }),
  );
}

export function ingest({ ask }, stories) {
  const requests = stories.flatMap(({ story, interactions: all }) =>
    [...chunksOf(all, BATCH)].map((interactions) => ({ story, interactions })),
  );
  return inPairs(requests, (input) => mutate(ask, 'ingest', input));
}

/** The nodes and edges that the service makes of them, each once and ready to send. */
export function graphOf(stories) {
  const graph = { characters: [], chapters: [], interactions: [], edges: [] };
  for (const { story, interactions } of stories) {
    const draft = new Draft(emptyLedger(story, story), Date.now());
    planIngest(draft, { interactions });
    const changes = atOnce(wholeGraph(draft.ledger));
    const uid = (key) => `${story} ${key}`;
    const joining = ({ source, target, chapter, key, properties }) => ({
      uid: key && uid(key),
      source: uid(source),
      target: uid(target),
      ...(chapter && { chapter: uid(chapter) }),
      properties,
    });
    for (const { key, properties } of changes.subjects.added)
      graph.characters.push({ uid: uid(key), properties });
    for (const { key, properties } of changes.chapters.added)
      graph.chapters.push({ uid: uid(key), properties });
    for (const node of changes.interactions.added) graph.interactions.push(joining(node));
    for (const edge of changes.edges.added) graph.edges.push(joining(edge));
  }
  return graph;
}

const MATCH_ENDS = 'MATCH (source:Raw {uid: row.source}) MATCH (target:Raw {uid: row.target})';
const RAW_WRITES = {
  characters: 'CREATE (node:Raw:RawCharacter {uid: row.uid}) SET node += row.properties',
  chapters: 'CREATE (node:Raw:RawChapter {uid: row.uid}) SET node += row.properties',
  interactions: `${MATCH_ENDS} MATCH (chapter:Raw {uid: row.chapter})
    CREATE (node:Raw:RawInteraction {uid: row.uid}) SET node += row.properties
    CREATE (source)<-[:SOURCE]-(node)-[:TARGET]->(target), (node)-[:CITES]->(chapter)`,
  edges: `${MATCH_ENDS} CREATE (source)-[edge:has_relationship_with]->(target) SET edge = row.properties`,
};

export async function writeRaw(driver, graph) {
  await driver.executeQuery(
    'CREATE CONSTRAINT raw IF NOT EXISTS FOR (node:Raw) REQUIRE node.uid IS UNIQUE',
  );
  for (const [list, write] of Object.entries(RAW_WRITES)) {
    await inPairs([...chunksOf(graph[list], RAW_BATCH)], (rows) =>
      driver.executeQuery(`UNWIND $rows AS row ${write}`, { rows }),
    );
  }
}
