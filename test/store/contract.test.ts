import { newStoryId } from '../support/api.js';
import { describeEachStore } from '../support/stores.js';

const NO_DIFFERENCE = { added: [], changed: [], outdated: [], removed: [] };
const note = (text) => ({ type: 'book', filename: text, fileDigest: '' });
const commit = (entries, more = {}) => ({
  entries,
  erased: [],
  withdrawn: [],
  graph: () => ({
    subjects: NO_DIFFERENCE,
    interactions: NO_DIFFERENCE,
    events: NO_DIFFERENCE,
    edges: NO_DIFFERENCE,
    actions: NO_DIFFERENCE,
  }),
  ...more,
});

describeEachStore((open) => {
  let store, story;
  beforeAll(async () => (store = await open()));
  beforeEach(() => (story = newStoryId()));
  afterAll(() => store.close());
  const read = async (known = undefined) => (await store.read([{ story, known }]))[0];
  const append = (...entries) => store.write(story, undefined, () => commit(entries));

  it('returns entries as written, from any revision, after reopening', async () => {
    const entries = Array.from({ length: 1200 }, (_, index) => note(`${index} \u0000 \ud83d '"`));
    const mark = await append(...entries);
    await append(note('last'));
    await store.close();
    store = await open();
    const { incarnation, entries: all } = await read();
    expect(all).toEqual([...entries, note('last')]);
    expect(await read({ incarnation, revision: 1200, mark })).toMatchObject({
      from: 1200,
      entries: [note('last')],
    });
    expect(await store.stories()).toContain(story);
  });

  it('leaves no trace of a write that is declined or throws', async () => {
    await store.write(story, undefined, () => undefined);
    const failing = store.write(story, undefined, () => {
      throw new Error('no');
    });
    await expect(failing).rejects.toThrow('no');
    expect(await read()).toBeUndefined();
  });

  it('shows each of many writers all that came before it', async () => {
    await Promise.all(
      Array.from({ length: 12 }, () =>
        store.write(story, undefined, ({ entries }) => commit([note(String(entries.length))])),
      ),
    );
    expect((await read()).entries.map(({ filename }) => Number(filename))).toEqual([
      ...Array(12).keys(),
    ]);
  });

  it('erases an entry in place', async () => {
    await append(note('a'));
    await append(note('b'), note('c'));
    await store.write(story, undefined, () => commit([note('d')], { erased: [2] }));
    expect((await read()).entries).toEqual([note('a'), note('b'), { type: 'erased' }, note('d')]);
  });

  it('tells a story from a deleted one of the same id', async () => {
    await append(note('old'));
    const { incarnation } = await read();
    expect([await store.delete(story), await store.delete(story), await read()]).toEqual([
      true,
      false,
      undefined,
    ]);
    await append(note('new'));
    expect(await read({ incarnation, revision: 1 })).toMatchObject({
      from: 0,
      entries: [note('new')],
    });
  });

  it('keeps vectors of one model, and gives those since a revision', async () => {
    const node = (key) => ({ key, source: 's', target: 's', properties: { key, story } });
    const subjects = { ...NO_DIFFERENCE, added: [{ key: 's', kind: 'CONCEPT', properties: {} }] };
    const graph = () => ({
      subjects,
      interactions: { ...NO_DIFFERENCE, added: [node('a'), node('b')] },
      edges: NO_DIFFERENCE,
      actions: NO_DIFFERENCE,
      events: NO_DIFFERENCE,
    });
    await store.write(story, undefined, () => commit([], { graph }));
    const vector = (entry) => ({ entry, digest: 'd', vector: Float32Array.of(0.6, 0.8) });
    const { generation } = await store.vectors.read(story);

    const revision = await store.vectors.write(story, generation, 'flat', [vector('a')]);
    await store.vectors.write(story, generation, 'flat', [vector('b')]);
    expect(await store.vectors.write(story, generation, 'other', [vector('a')])).toBeUndefined();
    expect(await store.vectors.read(story, { generation, revision })).toEqual({
      generation,
      revision: revision + 1,
      model: 'flat',
      vectors: [vector('b')],
    });

    await store.vectors.reset(story, 'other');
    expect(await store.vectors.write(story, generation, 'other', [vector('a')])).toBeUndefined();
    expect(await store.vectors.read(story)).toMatchObject({ model: 'other', vectors: [] });
  });
});
