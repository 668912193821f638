import { generateInteractions, generateVector } from '../../bench/speed/data.js';
import { emptyLedger } from '../../src/domain/ledger/ledger.js';
import { describe as descriptionOf } from '../../src/domain/view/description.js';
import { Draft } from '../../src/domain/writes/draft.js';
import { planIngest } from '../../src/domain/writes/ingest.js';
import { digest } from '../../src/platform/digest.js';
import { Indexes } from '../../src/search/indexes.js';
import { MEGABYTE, MemoryBudget } from '../../src/platform/memory-budget.js';
import { startApi } from '../support/api.js';
import { useSandbox } from '../support/sandbox.js';
import { describeEachStore } from '../support/stores.js';

const sandbox = useSandbox();
const embedder = {
  model: 'generated',
  batchSize: 500,
  embed: async (texts) => texts.map(generateVector),
  close() {},
};

it('keeps a story within the budget when its first vector shows that they will not all fit', async () => {
  const memory = new MemoryBudget(8 * MEGABYTE);
  const draft = new Draft(emptyLedger('story', 'story', memory), 0);
  planIngest(draft, { interactions: generateInteractions(2_100) });
  const { ledger } = draft;
  const [entry] = ledger.interactions.all;
  const vectors = [
    { entry: entry.id, digest: digest(descriptionOf(ledger, entry)), vector: generateVector('a') },
  ];
  const store = { read: async () => ({ generation: '', revision: 1, model: '', vectors }) };
  const index = await new Indexes(store, memory).of(ledger);
  expect(ledger.bytes + index.bytes).toBeLessThan(0.75 * memory.bytes);
});

describeEachStore((open) => {
  it('loads the vectors of a story for a search, and not for a write', async () => {
    const ask = (api) =>
      api.read(
        'search(query: "a quarrel", first: 5) { byMeaning nodes { score interaction { key } } }',
      );
    const first = await startApi(await open(), { embedder: { ...embedder, batchSize: 100 } });
    await first.ingest({ interactions: generateInteractions(800) });
    await first.embedded();
    const api = await startApi(await open(), { embedder });
    sandbox.defer(() => Promise.all([first.close(), api.close()]));
    api.story = first.story;
    const read = jest.spyOn(api.service.store.vectors, 'read');
    await api.record({});
    await api.embedded();
    expect(
      read.mock.calls.filter(([story, , withVectors]) => story === api.story && withVectors),
    ).toHaveLength(1);
    expect(await ask(api)).toEqual(await ask(first));
  });

  it('finds the same where the vectors do not fit the budget, and are left to the store', async () => {
    const ask = (api, asOf) =>
      api.read(
        `search(query: "a quarrel", first: 5) { byMeaning nodes { score interaction { key } } }
         searchPassages(query: "rain") { nodes { score } }`,
        asOf,
      );
    const moments = [null, { chapter: 5 }];
    const roomy = await startApi(await open(), { embedder });
    await roomy.ingest({ interactions: generateInteractions(2_100) });
    await roomy.ingest({ chapters: [{ number: 101, text: 'Rain fell all night.' }] });
    await roomy.embedded();
    const expected = await Promise.all(moments.map((asOf) => ask(roomy, asOf)));
    await roomy.close();

    const api = await startApi(await open(), { embedder, memory: new MemoryBudget(8 * MEGABYTE) });
    sandbox.defer(() => api.close());
    api.story = roomy.story;
    const { vectors } = api.service.store;
    const [cosines, nearest] = [
      jest.spyOn(vectors, 'cosines'),
      vectors.nearest && jest.spyOn(vectors, 'nearest'),
    ];
    const rounded = (answer) =>
      JSON.stringify(answer, (name, value) => (name === 'score' ? value.toFixed(4) : value));
    expect(rounded(await Promise.all(moments.map((asOf) => ask(api, asOf))))).toBe(
      rounded(expected),
    );
    expect(expected[0].search.nodes).toHaveLength(5);
    expect(cosines).toHaveBeenCalled();
    if (nearest) expect(nearest).toHaveBeenCalled();
  });
});
