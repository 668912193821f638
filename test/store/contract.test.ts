import { chunksOf } from '../../src/platform/collections.js';
import { MemoryBudget } from '../../src/platform/memory-budget.js';
import { readTail } from '../../src/stories/read-tail.js';
import { newStoryId } from '../support/api.js';
import { describeEachStore } from '../support/stores.js';

const NO_DIFFERENCE = { added: [], changed: [], outdated: [], removed: [] };
const note = (text) => ({ type: 'book', filename: text, fileDigest: '' });
const SUMMARY = {
  title: 'A',
  chapterCount: 1,
  counts: { characters: 2, interactions: 3, events: 4 },
};
const KINDS = ['subjects', 'chapters', 'interactions', 'events', 'edges', 'actions'];
const stepsTo = (result) =>
  function* () {
    yield;
    return result;
  };
const graphOf = (changes) =>
  stepsTo([
    stepsTo({ ...Object.fromEntries(KINDS.map((kind) => [kind, NO_DIFFERENCE])), ...changes }),
  ]);
const commit = async (entries, more = {}) => ({
  entries,
  erased: [],
  withdrawn: [],
  summary: SUMMARY,
  graph: graphOf({}),
  ...more,
});

describeEachStore((open) => {
  let store, story;
  beforeAll(async () => (store = await open()));
  beforeEach(() => (story = newStoryId()));
  afterAll(() => store.close());
  const read = async (known = undefined) => readTail(store, story, known, new MemoryBudget());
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
  });

  it('gives a long ledger in parts', async () => {
    await append(...Array.from({ length: 1200 }, () => note('a')));
    const [part] = await store.read([{ story }]);
    expect([part.hasMore, part.entries.length < 1200]).toEqual([true, true]);
  });

  it('lists stories in order, a page at a time, with their summaries', async () => {
    const ids = ['a', 'b', 'c'].map((letter) => `${story}-${letter}`);
    for (const id of ids.toReversed()) await store.write(id, undefined, () => commit([note('a')]));
    const listed = (...some) => some.map((id) => ({ story: id, summary: SUMMARY }));
    expect((await store.list({ after: story, first: 2 })).stories).toEqual(listed(ids[0], ids[1]));
    expect(
      await store.list({ after: ids[0], first: 5, among: [ids[2], ids[0], 'absent'] }),
    ).toEqual({
      stories: listed(ids[2]),
      totalCount: 2,
    });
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

  /** Writes entries of those ids, and gives the generation of the story's vectors. */
  async function embeddable(...keys) {
    const node = (key) => ({ key, source: 's', target: 's', properties: { key, story } });
    const subjects = { ...NO_DIFFERENCE, added: [{ key: 's', kind: 'CONCEPT', properties: {} }] };
    const graph = graphOf({ subjects, interactions: { ...NO_DIFFERENCE, added: keys.map(node) } });
    await store.write(story, undefined, () => commit([note('a')], { graph }));
    return (await store.vectors.read(story)).generation;
  }
  const vector = (entry) => ({ entry, digest: 'd', vector: Float32Array.of(0.6, 0.8) });

  it('gives many vectors in parts, or only their digests, and compares them with a query', async () => {
    const keys = Array.from({ length: 300 }, (_, index) => `i${index}`);
    const generation = await embeddable(...keys);
    for (const some of chunksOf(keys, 50))
      await store.vectors.write(story, generation, 'flat', some.map(vector));
    const parts = [await store.vectors.read(story)];
    while (parts.at(-1).hasMore) parts.push(await store.vectors.read(story, parts.at(-1)));
    expect(parts.length).toBeGreaterThan(1);
    expect(parts.flatMap(({ vectors }) => vectors.map(({ entry }) => entry)).sort()).toEqual(
      keys.sort(),
    );
    expect((await store.vectors.read(story, undefined, false)).vectors).toContainEqual({
      entry: 'i0',
      digest: 'd',
    });
    expect([
      ...(await store.vectors.cosines(story, Float32Array.of(-1, 0), ['i1', 'absent'])),
    ]).toEqual([['i1', expect.closeTo(-0.6, 5)]]);
  });

  it('knows which stories may lack vectors', async () => {
    const generation = await embeddable('a');
    const waits = async (model = 'flat') => (await store.vectors.unembedded(model)).includes(story);
    await store.vectors.write(story, generation, 'flat', [vector('a')]);
    expect([await waits(), await waits('other')]).toEqual([true, false]);
    await store.vectors.markEmbedded(story, generation, 1);
    expect(await waits()).toBe(false);
    await append(note('b'));
    expect(await waits()).toBe(true);
    await store.vectors.markEmbedded(story, generation, 2);
    await store.vectors.reset(story, 'flat');
    await store.vectors.markEmbedded(story, generation, 2);
    expect(await waits()).toBe(true);
  });

  it('keeps vectors of one model, and gives those since a revision', async () => {
    const generation = await embeddable('a', 'b');
    const revision = await store.vectors.write(story, generation, 'flat', [vector('a')]);
    await store.vectors.write(story, generation, 'flat', [vector('b')]);
    expect(await store.vectors.write(story, generation, 'other', [vector('a')])).toBeUndefined();
    expect(await store.vectors.read(story, { generation, revision })).toEqual({
      generation,
      revision: revision + 1,
      model: 'flat',
      hasMore: false,
      vectors: [vector('b')],
    });

    await store.vectors.reset(story, 'other');
    expect(await store.vectors.write(story, generation, 'other', [vector('a')])).toBeUndefined();
    expect(await store.vectors.read(story)).toMatchObject({ model: 'other', vectors: [] });
  });
});
