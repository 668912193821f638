import fc from 'fast-check';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { interaction, newStoryId, startApi } from '../support/api.js';
import { describeWithNeo4j } from '../support/neo4j.js';
import { openNeo4j, useCypher } from '../support/stores.js';

const name = fc.constantFrom('Mara', 'Tobin', 'Ode', 'Wren');
const level = fc.option(fc.integer({ min: 1, max: 5 }));
const tie = fc.constantFrom('FRIEND', 'PARENT', 'ENEMY');
const at = fc.option(
  fc.oneof(
    fc.record({ chapter: fc.integer({ min: 1, max: 4 }) }),
    fc.record({ day: fc.integer({ min: -5, max: 60 }) }),
  ),
);
const evidence = fc.record({
  quote: fc.constantFrom('It rained.', 'She left.'),
  chapter: fc.option(fc.integer({ min: 1, max: 3 })),
});
const label = fc.constantFrom('Old Grudge', 'New Pact', 'Shared Loaf');
const details = fc.record({
  source: name,
  target: name,
  label,
  attitude: level,
  proximity: level,
  tie: fc.option(tie),
  mutual: fc.boolean(),
  at,
  evidence,
});
const write = (mutation, input) =>
  fc.record({ mutation: fc.constant(mutation), input: fc.record(input) });
const ingest = write('ingest', {
  interactions: fc.array(
    details.filter(({ source, target }) => source !== target).map(interaction),
    { minLength: 1, maxLength: 4 },
  ),
});

/** Numbers stand for the nth interaction or correction so far. */
const writes = fc.array(
  fc.oneof(
    { arbitrary: ingest, weight: 7 },
    write('ingest', {
      chapters: fc.tuple(
        fc.record({
          number: fc.integer({ min: 1, max: 3 }),
          text: fc.constant('It rained. She left.'),
        }),
      ),
    }),
    write('ingest', {
      characters: fc.tuple(
        fc.record({ name, aliases: fc.constant(['The Stranger']), revealedIn: fc.nat(3) }),
      ),
    }),
    write('amendInteraction', { interaction: fc.nat(), label, attitude: level, target: name }),
    write('retractInteraction', { interaction: fc.nat() }),
    write('purgeInteraction', { interaction: fc.nat() }),
    write('endTie', { source: name, target: name, tie, at }),
    write('changeSubjectKind', { subject: name, kind: fc.constantFrom('CONCEPT', 'ENTITY') }),
    write('mergeCharacters', { character: name, into: name, revealedIn: fc.nat(3) }),
    write('splitCharacter', { character: name, names: fc.tuple(name) }),
    write('renameCharacter', { character: name, name: fc.constantFrom('Ash', 'Ode') }),
    write('removeCharacter', { character: name }),
    write('recordEvents', {
      events: fc.tuple(
        fc.record({
          at,
          vote: fc
            .shuffledSubarray(['Mara', 'Tobin', 'Ode', 'Wren'], { minLength: 3 })
            .map(([first, ...oppose]) => ({ topic: 'Land', support: [first], oppose })),
        }),
      ),
    }),
    write('recordEvents', {
      events: fc.tuple(
        fc.record({
          at,
          speech: fc.record({
            speaker: name,
            topic: fc.constant('Land'),
            stance: fc.constant('SUPPORT'),
          }),
        }),
      ),
    }),
    write('undoCorrection', { correction: fc.nat() }),
    write('configureStory', { daysPerChapter: fc.integer({ min: 1, max: 40 }) }),
  ),
  { minLength: 8, maxLength: 20 },
);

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
      'MATCH (a:StoryGraphNode {story: $story})-[r {story: $story}]->(b) RETURN a.key AS source, b.key AS target, type(r) AS type, r {.*} AS edge',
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
      'MATCH (n:StoryGraphNode {story: $story}) RETURN count(n) AS nodes',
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
      const known = { interaction: ['none'], correction: ['none'] };
      for (const { mutation, input: given } of steps) {
        const input = { ...given };
        for (const [field, ids] of Object.entries(known))
          if (field in input)
            input[field] = ids.at(-1 - (input[field] % Math.max(1, ids.length - 1)));
        const selection =
          { ingest: 'interactions { key }', configureStory: '', recordEvents: '' }[mutation] ??
          'correction { id }';
        const payload = await embedded.attempt(mutation, input, selection);
        expect(await neo4j.attempt(mutation, input, selection)).toEqual(payload);
        known.interaction.push(...(payload.interactions ?? []).map(({ key }) => key));
        if (payload.correction) known.correction.push(payload.correction.id);
      }
      for (const asOf of [null, { chapter: 2 }, { day: 20 }]) {
        const expected = await embedded.read(EVERYTHING, asOf);
        expect(await neo4j.read(EVERYTHING, asOf)).toEqual(expected);
        expect(await cold.read(EVERYTHING, asOf)).toEqual(expected);
      }
      await expectEdgesToMatch(neo4j);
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

it('ranks relationships after each write as a service with nothing in memory does', async () => {
  const RANKED = `characters { nodes { relationships(orderBy: WARMEST) {
    nodes { id label ties strength history { totalCount } } } } }`;
  const [warm, cold] = [
    await startApi(new EmbeddedStore(':memory:')),
    await startApi(new EmbeddedStore(':memory:')),
  ];
  const property = fc.asyncProperty(writes, async (steps) => {
    warm.story = cold.story = newStoryId();
    for (const [index, { mutation, input }] of steps.entries()) {
      await Promise.all([warm, cold].map((api) => api.attempt(mutation, input)));
      cold.service.ledgers.cache.clear();
      if (index % 3 > 0) expect(await warm.read(RANKED)).toEqual(await cold.read(RANKED));
    }
  });
  await fc
    .assert(property, { seed: 11, numRuns: Number(process.env.FUZZ_RUNS ?? 8), endOnFailure: true })
    .finally(() => Promise.all([warm.close(), cold.close()]));
});
