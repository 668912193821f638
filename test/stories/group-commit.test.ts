import { interaction } from '../support/api.js';
import { describeApi } from '../support/stores.js';

describeApi((api) => {
  afterEach(() => jest.restoreAllMocks());
  const write = (label) => api.attempt('ingest', { interactions: [interaction({ label })] });
  const labels = async () =>
    (await api.read('interactions { nodes { label } }')).interactions.nodes.map(
      ({ label }) => label,
    );

  it('commits writes that wait together at once, but for one that is refused', async () => {
    const commits = jest.spyOn(api.service.store, 'write');
    const names = Array.from({ length: 20 }, (_, index) => `Favour ${index}`);
    const payloads = await Promise.all(['Positive', ...names].map(write));
    expect(payloads.map(({ userErrors }) => userErrors.length)).toEqual([1, ...names.map(() => 0)]);
    expect((await labels()).sort()).toEqual(names.sort());
    expect(commits.mock.calls.length).toBeLessThan(names.length / 2);
  });

  it('fails only the write that throws, or that the store cannot take', async () => {
    const { ledgers, store } = api.service;
    await write('First');
    const commit = store.write.bind(store);
    jest.spyOn(store, 'write').mockImplementation((story, known, decide) =>
      commit(story, known, async (...given) => {
        const decided = await decide(...given);
        if (decided?.entries.some(({ at }) => at.day === 13)) throw new Error('Unlucky');
        return decided;
      }),
    );
    const advance = (day) => (draft) => draft.add([{ type: 'advance', at: { day } }]);
    const broken = () => {
      throw new Error('Broken');
    };
    const outcomes = await Promise.allSettled(
      [advance(1), broken, advance(13), advance(2)].map((plan) => ledgers.write(api.story, plan)),
    );
    expect(outcomes.map(({ reason }) => reason?.message)).toEqual([
      undefined,
      'Broken',
      'Unlucky',
      undefined,
    ]);
    expect(await api.read('at { day }')).toEqual({ at: { day: 2 } });
  });
});
