import { readdirSync, readFileSync } from 'node:fs';
import { parse as parseYaml } from 'yaml';
import { loadExample } from '../../src/clients/cli/load-example.js';
import { describeWithNeo4j } from '../support/neo4j.js';
import { openNeo4j, useApi, useCypher } from '../support/stores.js';

const textOf = (name) => readFileSync(`cypher/browser/${name}`, 'utf8');
const QUERIES = readdirSync('cypher/browser').filter((name) => /^\d\d-/.test(name));
const DEFAULTS = parseYaml(textOf('parameters.cypher').replace(':params', ''));

it('lists every saved query in the guide', () => {
  const guide = readFileSync('docs/reference/neo4j.md', 'utf8');
  expect(QUERIES.filter((name) => !guide.includes(`(../../cypher/browser/${name})`))).toEqual([]);
});

describeWithNeo4j("Neo4j Browser's saved queries", () => {
  const api = useApi(openNeo4j);
  const cypher = useCypher();
  const run = (name, parameters = {}) =>
    cypher(textOf(QUERIES.find((file) => file.endsWith(`-${name}.cypher`))), {
      ...DEFAULTS,
      story: api.story,
      ...parameters,
    });
  const vote = (support, oppose, abstain = []) => ({
    vote: { topic: 'Land', support, oppose, abstain },
  });

  describe('on the example', () => {
    const story = `example-${Date.now()}`;
    beforeAll(async () => {
      // The twin would double every answer of a query that left its story.
      for (const key of [story, `${story}-twin`]) await loadExample(api.send, key);
    });
    beforeEach(() => (api.story = story));

    it('draws the cast', async () => {
      const rows = await run('cast');
      const { graph } = await api.read('graph(kinds: [CHARACTER]) { nodes { name } edges { id } }');
      expect([...new Set(rows.map(({ character }) => character.properties.name))].sort()).toEqual(
        graph.nodes.map(({ name }) => name).sort(),
      );
      expect(rows.filter(({ edge }) => edge)).toHaveLength(graph.edges.length);
    });

    it("tells a pair's history as the API does", async () => {
      const { history } = await api.pair(
        'history { nodes { label source { name } evidence { quote } } }',
        null,
        DEFAULTS.name,
        DEFAULTS.other,
      );
      expect(history.nodes.length).toBeGreaterThan(1);
      expect(await run('history-of-a-pair')).toMatchObject(
        history.nodes.map(({ label, source, evidence }) => ({
          label,
          source: source.name,
          quote: evidence.quote,
        })),
      );
    });

    it('finds who framed whom', async () => {
      expect(await run('who-framed-whom')).toMatchObject([
        {
          framer: 'Lucian Fenn',
          framed: 'Davy Kestle',
          planted: 'the cash box',
          killed: ['Winifred Sallow'],
        },
      ]);
    });

    it.each(QUERIES)('%s finds nothing in a story that does not exist', async (file) => {
      expect(await cypher(textOf(file), { ...DEFAULTS, story: 'no-such-story' })).toEqual([]);
    });
  });

  it('knows a character by an alias, and leaves actions out', async () => {
    await api.ingest({
      characters: [{ name: 'Mara', aliases: ['The Fox'] }],
      concepts: [{ name: 'Honour' }],
      actions: [{ actor: 'Mara', verb: 'BETRAYED', target: 'Tobin', at: { day: 0 } }],
    });
    await api.record({ tie: 'SIBLING', attitude: 5 }, { target: 'Honour', attitude: 4 });
    expect(await run('who-is-this', { name: 'The Fox' })).toMatchObject([
      { towards: 'Tobin', tie: 'SIBLING', attitude: 'close' },
      { towards: 'Honour', tie: null, attitude: 'interested' },
    ]);
  });

  it('finds enemies, one-sided bonds and a path', async () => {
    await api.record(
      { attitude: 5, label: 'Adores' },
      { source: 'Tobin', target: 'Mara', attitude: 2, label: 'Avoids' },
      { source: 'Ode', attitude: 1, label: 'Hunts' },
    );
    expect(await run('enemies')).toMatchObject([
      { source: 'Ode', target: 'Tobin', strength: -0.6, label: 'Hunts' },
      { source: 'Tobin', target: 'Mara', strength: -0.3, label: 'Avoids' },
    ]);
    expect(await run('one-sided-bonds')).toEqual([
      { fond: 'Mara', gives: 'Adores', cold: 'Tobin', returns: 'Avoids' },
    ]);
    const [{ path }] = await run('path', { name: 'Mara', other: 'Ode' });
    expect(path.segments.map(({ end }) => end.properties.name)).toEqual(['Tobin', 'Ode']);
  });

  it('counts agreement over the votes in which both took a side', async () => {
    await api.mutate('recordEvents', {
      events: [
        vote(['Mara', 'Tobin'], ['Ode']),
        vote(['Tobin'], ['Mara', 'Ode']),
        vote(['Mara', 'Tobin'], [], ['Ode']),
        vote(['Tobin'], ['Ode'], ['Mara']),
      ],
    });
    expect(await run('voting-agreement', { name: 'Mara' })).toEqual([
      { other: 'Tobin', votes: 3, alike: 2, agreement: 2 / 3 },
      { other: 'Ode', votes: 2, alike: 1, agreement: 0.5 },
    ]);
  });

  it('ranks more like this by the stored vectors', async () => {
    const told = (label, quote) => ({
      label,
      reasoning: quote,
      context: quote,
      evidence: { quote },
    });
    await api.record(
      told('Shared Loaf', 'They broke bread beside the oven.'),
      told('Harbour Duel', 'Swords rang along the harbour wall.'),
      told('Second Duel', 'Swords rang along the harbour steps.'),
    );
    await api.embedded();
    expect(await run('more-like-this', { words: 'harbour WALL' })).toMatchObject([
      { like: 'Harbour Duel', label: 'Second Duel' },
      { like: 'Harbour Duel', label: 'Shared Loaf' },
    ]);
  });

  it.each([{}, { personal: 0.2, political: 0 }])(
    'decays strength as the API does, with the rates %j',
    async (monthlyRates) => {
      await api.record(
        { attitude: 5, at: { day: 3 } },
        { attitude: 1, tie: 'RIVAL', at: { day: 40 } },
        { attitude: 4, tie: 'SIBLING', mutual: true, at: { day: 95 } },
        { source: 'Ode', attitude: 2, dimension: 'MENTOR', at: { day: 10 } },
      );
      await api.mutate('recordEvents', {
        events: [{ ...vote(['Mara', 'Ode'], ['Tobin']), at: { day: 120 } }],
      });
      await api.mutate('configureStory', {
        dimensions: Object.entries(monthlyRates).map(([dimension, monthlyRate]) => ({
          dimension: dimension.toUpperCase(),
          monthlyRate,
        })),
      });
      for (const day of [null, 500]) {
        const rows = await run('decayed-strength', { day, monthlyRates });
        expect(rows).toHaveLength(3);
        for (const { source, target, strength } of rows) {
          const expected = await api.pair('strength', day && { day }, source, target);
          expect(strength).toBeCloseTo(expected.strength, 12);
        }
      }
    },
  );
});
