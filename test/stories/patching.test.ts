import fc from 'fast-check';
import { generateInteractions } from '../../bench/speed/data.js';
import { append } from '../../src/domain/ledger/append.js';
import { emptyLedger } from '../../src/domain/ledger/ledger.js';
import { footprintOf } from '../../src/domain/view/footprint.js';
import { atOnce } from '../../src/platform/steps.js';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { graphChanges, wholeGraph } from '../../src/store/neo4j/graph/changes.js';
import { newStoryId, startApi } from '../support/api.js';
import { play, writes } from '../support/random-writes.js';

let api, cold;
beforeAll(async () => {
  const store = new EmbeddedStore(':memory:');
  [api, cold] = [await startApi(store), await startApi(store)];
});
afterAll(async () => {
  await Promise.all([cold.app.close(), cold.service.search.stop()]);
  await api.close();
});

const EVERYTHING = `
  at { day } chapterCount chapters { nodes { number } } counts { characters interactions events }
  characters { totalCount nodes { name relationships(orderBy: WARMEST) { nodes { id label ties strength history { totalCount } } } } }
  interactions { totalCount nodes { id label } } events { totalCount }
  search(query: "a grudge in the rain") { nodes { score interaction { id } } }`;

const idOf = ({ key, source, target, type }) => key ?? `${source} ${type} ${target}`;

function apply(graph, changes) {
  for (const [kind, { added, changed, removed }] of Object.entries(changes)) {
    const elements = (graph[kind] ??= new Map());
    for (const element of removed) expect(elements.delete(idOf(element))).toBe(true);
    for (const element of added) expect(elements.has(idOf(element))).toBe(false);
    for (const element of [...added, ...changed]) elements.set(idOf(element), element);
  }
  return graph;
}

it('gives the answers, the graph and the summary after each write that deriving the story anew gives', async () => {
  const property = fc.asyncProperty(writes, async (steps) => {
    const story = (api.story = cold.story = newStoryId());
    await api.ingest({});
    let before = await api.service.ledgers.read(story);
    const graph = apply({}, atOnce(wholeGraph(before)));
    await play(steps, api.attempt, async () => {
      const after = await api.service.ledgers.read(story);
      const anew = append(emptyLedger(story, after.incarnation), after.entries.all);
      for (const part of atOnce(graphChanges(before, after))) apply(graph, atOnce(part()));
      expect(graph).toEqual(apply({}, atOnce(wholeGraph(anew))));
      before = after;

      cold.service.ledgers.cache.forget(story);
      const answer = await api.read(EVERYTHING);
      expect(answer).toEqual(await cold.read(EVERYTHING));
      const { stories } = await api.service.store.list({ first: 1, among: [story] });
      expect(stories[0].summary).toEqual({
        title: story,
        chapterCount: answer.chapterCount,
        counts: Object.fromEntries(
          Object.keys(answer.counts).map((list) => [list, answer[list].totalCount]),
        ),
      });
    });
  });
  await fc.assert(property, {
    seed: 11,
    numRuns: Number(process.env.FUZZ_RUNS ?? 15),
    endOnFailure: true,
  });
});

it('stops counting someone who is left only with a secret that is then retracted', async () => {
  api.story = newStoryId();
  const [, secret, own] = await api.record(
    {},
    { label: 'Hidden Debt', knownTo: ['Mara'] },
    { target: 'Wren' },
  );
  await api.mutate('shareSecret', { secret, with: ['Wren'] });
  for (const interaction of [own, secret]) await api.mutate('retractInteraction', { interaction });
  expect(await api.read('counts { characters } characters { totalCount }')).toEqual({
    counts: { characters: 2 },
    characters: { totalCount: 2 },
  });
});

describe('in a story of many pairs', () => {
  let keys;
  beforeEach(async () => {
    api.story = newStoryId();
    await api.ingest({ interactions: generateInteractions(200) });
    keys = await api.record(
      { source: 'Person 0', target: 'Tobin' },
      { source: 'Person 1', target: 'Tobin' },
    );
  });

  it.each([
    ['amendInteraction', () => ({ interaction: keys[0], label: 'Open Feud' }), 1],
    ['retractInteraction', () => ({ interaction: keys[0] }), 1],
    ['mergeCharacters', () => ({ character: 'Tobin', into: 'Person 2' }), 2],
    ['renameCharacter', () => ({ character: 'Tobin', name: 'Ash' }), 2],
    ['configureStory', () => ({ title: 'The Keys' }), 0],
  ])('%s touches only its own', async (mutation, inputOf, count) => {
    const before = await api.service.ledgers.read(api.story);
    await api.mutate(mutation, inputOf());
    const { pairs, told, hubs } = atOnce(
      footprintOf(before, await api.service.ledgers.read(api.story)),
    );
    expect([pairs.size, told.size, hubs.size]).toEqual([count, count, 0]);
  });
});
