import { generateInteractions, generateVector } from '../../bench/speed/data.js';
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

describeEachStore((open) => {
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
