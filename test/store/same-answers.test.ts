import fc from 'fast-check';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { newStoryId, startApi } from '../support/api.js';
import { describeWithNeo4j } from '../support/neo4j.js';
import { play, writes } from '../support/random-writes.js';
import { openNeo4j, useCypher } from '../support/stores.js';

const EVERYTHING = `
  at { day } chapters { nodes { number text } }
  graph {
    nodes { id kind name aliases }
    edges { id type label ties strength attitude { word } changes(first: 99) { nodes { reason difference } } history { nodes { id evidence { quote start } } } }
  }
  search(query: "a grudge in the rain") { nodes { score interaction { id } } }`;

describeWithNeo4j('random writes', () => {
  const cypher = useCypher();

  async function expectEdgesToMatch(api) {
    const drawn = await cypher(
      'MATCH (a:StoryGraphNode {story: $story})-[r {story: $story}]->(b) WHERE r.strength IS NOT NULL RETURN a.key AS source, b.key AS target, type(r) AS type, r {.*} AS edge',
      { story: api.story },
    );
    const { graph, interactions, events } = await api.read(
      'graph { nodes { key } edges { source { key } target { key } type ties attitude { value } history(first: 500) { nodes { mutual source { key } } } changes(first: 500) { nodes { event { participants { characters { key } } } } } } } interactions { totalCount } events { totalCount }',
    );
    expect(
      drawn
        .map(({ source, target, type, edge }) => [
          source,
          target,
          type.toUpperCase(),
          edge.tie,
          edge.attitude,
        ])
        .sort(),
    ).toEqual(
      graph.edges
        .filter(
          ({ source, history, changes }) =>
            changes.nodes.some(
              ({ event }) =>
                event?.participants.flatMap(({ characters }) => characters).length === 2,
            ) || history.nodes.some((told) => told.mutual || told.source.key === source.key),
        )
        .map(({ source, target, type, ties, attitude }) => [
          source.key,
          target.key,
          type,
          ties[0],
          attitude?.value,
        ])
        .sort(),
    );
    const [{ nodes }] = await cypher(
      'MATCH (n:StoryGraphNode&!Chapter {story: $story}) RETURN count(n) AS nodes',
      { story: api.story },
    );
    expect(nodes).toBe(graph.nodes.length + interactions.totalCount + events.totalCount);
  }

  it('give the same answers on both stores, from a cold cache too, and edges that match them', async () => {
    const now = () => 0;
    const apis = [
      await startApi(new EmbeddedStore(':memory:'), { now }),
      await startApi(await openNeo4j(), { now }),
      await startApi(await openNeo4j(), { now }),
    ];
    const [embedded, neo4j, cold] = apis;
    const property = fc.asyncProperty(writes, async (steps) => {
      const story = newStoryId();
      for (const api of apis) api.story = story;
      await Promise.all([embedded, neo4j].map((api) => api.ingest({})));
      const onBoth = async (...write) => {
        const payload = await embedded.attempt(...write);
        expect(await neo4j.attempt(...write)).toEqual(payload);
        return payload;
      };
      await play(steps, onBoth);
      for (const asOf of [null, { chapter: 2 }, { day: 20 }]) {
        const expected = await embedded.read(EVERYTHING, asOf);
        expect(await neo4j.read(EVERYTHING, asOf)).toEqual(expected);
        expect(await cold.read(EVERYTHING, asOf)).toEqual(expected);
      }
      await expectEdgesToMatch(neo4j);
      expect(await neo4j.read('verification { findings { kind message } }')).toEqual(
        await embedded.read('verification { findings { kind message } }'),
      );
    });
    await fc
      .assert(property, {
        seed: 7,
        numRuns: Number(process.env.FUZZ_RUNS ?? 10),
        endOnFailure: true,
      })
      .finally(() => Promise.all(apis.map((api) => api.close())));
  });
});
