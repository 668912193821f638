import fc from 'fast-check';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { imported } from '../exchange/files.js';
import { newStoryId } from '../support/api.js';
import { jobEnded, readText } from '../support/reading.js';
import { describeApi, useApi } from '../support/stores.js';

const RIVER = 'Anna Vale stood by the river. "You are late," said Anna.\n\nAnna loved Thomas.';
const MARKET = 'The market was loud. "Go away," said Peter.\n\nPeter hated Thomas.';
const WINTER = 'Snow came early. "Sit down," said Anna.\n\nAnna trusted Peter.';
const FERRY = 'The ferry creaked. "Hold on," said Clara.\n\nClara admired Anna. Clara rowed on.';
const STORM = 'A storm broke. "Run," said Thomas.\n\nThomas distrusted Peter.';

const book = (...chapters) =>
  chapters.map((text, index) => `Chapter ${index + 1}\n\n${text}`).join('\n\n');
const sequel = (...chapters) =>
  `---\ntitle: The Sequel\n---\n\nFor my aunt.\n\n${book(...chapters).replaceAll('Chapter', '# Chapter')}`;
const WHOLE = `chapterCount books { title firstChapter lastChapter } chapters { nodes { number title text } }
  characters { nodes { name aliases } }
  interactions { nodes { key label revealedIn at { chapter } evidence { quote start chapter { number } } } }`;

function deskOf(api) {
  const keyOf = ({ status, error, correctionKey }) => {
    expect([status, error]).toEqual(['DONE', null]);
    return correctionKey;
  };
  const file = async (text, options) =>
    keyOf(await readText(api, text, { filename: 'book.md', ...options }, 'correctionKey'));
  return {
    paste: async (input) =>
      keyOf(
        await jobEnded(
          api,
          (await api.mutate('readChapter', input, 'job { id }')).job.id,
          'correctionKey',
        ),
      ),
    remove: async (number) =>
      (await api.mutate('deleteChapter', { number }, 'correction { key }')).correction.key,
    revise: (text) => file(text, { revise: true }),
    append: (text) => file(text, { append: true }),
    undo: (correction) => api.mutate('undoCorrection', { correction }),
    texts: async () =>
      (await api.read('chapters { nodes { text } }')).chapters.nodes.map(({ text }) => text),
    books: async (asOf = null) =>
      (await api.read('books { title firstChapter lastChapter }', asOf)).books.map((one) =>
        Object.values(one).join(' '),
      ),
  };
}

describeApi((api) => {
  const { paste, remove, revise, append, undo } = deskOf(api);
  const number = fc.integer({ min: 1, max: 2 });
  const step = fc.oneof(
    number.map((number) => () => paste({ text: FERRY, number })),
    number.map((number) => () => paste({ text: STORM, number, insert: true })),
    fc.constant(() => paste({ text: FERRY })),
    fc.constant(() => remove(1)),
    fc.constant(() => append(sequel(STORM, FERRY))),
  );

  it('is exactly as it was after any changes of the text are undone, in the store too', async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 2 }), async (steps) => {
        api.story = newStoryId();
        await readText(api, book(RIVER, MARKET, WINTER));
        await api.record({ source: 'Anna', evidence: { quote: 'Snow came early.' } });
        const done = [];
        for (const change of [() => revise(book(WINTER, STORM, RIVER)), ...steps])
          done.unshift({ before: await api.read(WHOLE), key: await change() });
        for (const { before, key } of done.filter((one) => one.key)) {
          await undo(key);
          expect(await api.read(WHOLE)).toEqual(before);
        }
        const { verification } = await api.read('verification { findings { message } }');
        expect(verification.findings).toEqual([]);
      }),
      { seed: 3, numRuns: 4, endOnFailure: true },
    );
  });
});

describe('changing the text', () => {
  const api = useApi(async () => new EmbeddedStore(':memory:'));
  const { paste, remove, revise, append, undo, texts, books } = deskOf(api);
  beforeEach(async () => {
    await readText(api, book(RIVER, MARKET, WINTER));
    await api.mutate('configureStory', { title: 'The First' });
  });

  it('keeps what the writer added since, in the old chapter numbers', async () => {
    const key = await paste({ text: FERRY, number: 1, insert: true });
    const [note] = await api.record({
      source: 'Clara',
      target: 'Peter',
      evidence: { quote: 'They were at school together.', offPage: true },
      at: { chapter: 2 },
    });
    await api.mutate('amendInteraction', { interaction: note, at: { chapter: 3 } });
    await undo(key);
    expect(
      await api.read(`chapterCount interaction(id: "${note}") { source { name } at { chapter } }`),
    ).toEqual({
      chapterCount: 3,
      interaction: { source: { name: 'Clara' }, at: { chapter: 2 } },
    });
    const { export: archive } = await api.read('export { text }');
    const before = await api.read(WHOLE);
    api.story = newStoryId();
    await imported(api, { 'a.jsonl': archive.text });
    expect(await api.read(WHOLE)).toEqual(before);
  });

  it('adds one chapter for the same paste sent twice, and again once that is gone', async () => {
    await paste({ text: FERRY });
    expect(await paste({ text: FERRY })).toBeNull();
    expect(await texts()).toEqual([RIVER, MARKET, WINTER, FERRY]);
    await remove(4);
    await undo(await paste({ text: FERRY }));
    await paste({ text: FERRY });
    expect(await texts()).toEqual([RIVER, MARKET, WINTER, FERRY]);
  });

  it('names what a deletion cost, and undoes changes only in turn', async () => {
    const first = await paste({ text: FERRY });
    const { revision, correction } = await api.mutate(
      'deleteChapter',
      { number: 2 },
      'revision { lostEvidence { source target } } correction { summary }',
    );
    expect(revision.lostEvidence).toContainEqual({ source: 'Peter', target: 'Thomas' });
    expect(correction.summary).toBe('Deleted chapter 2.');
    expect(await texts()).toEqual([RIVER, WINTER, FERRY]);
    const { userErrors } = await api.attempt('undoCorrection', { correction: first });
    expect(userErrors[0].message).toContain('First undo: Deleted chapter 2.');
    expect(await api.refusals('deleteChapter', { number: 9 })).toEqual(['INVALID_INPUT at number']);
  });

  it('reads the next book against the known cast, once, and numbers straight through', async () => {
    await append(sequel(FERRY, STORM));
    await append(sequel(FERRY, STORM));
    expect(await books()).toEqual(['The First 1 3', 'The Sequel 4 5']);
    expect(await books({ chapter: 3 })).toEqual(['The First 1 3']);
    expect((await texts())[3]).toBe(`For my aunt.\n\n${FERRY}`);
    expect(
      await api.read('character(name: "Anna") { name lastAppearance { number book { title } } }'),
    ).toEqual({
      character: {
        name: 'Anna Vale',
        lastAppearance: { number: 4, book: { title: 'The Sequel' } },
      },
    });
    expect(
      (await api.read('character(name: "Clara") { name }', { chapter: 3 })).character,
    ).toBeNull();
  });

  it('revises one book of a series, and moves the others along', async () => {
    await append(sequel(FERRY, STORM));
    await revise(book(RIVER, WINTER));
    expect(await books()).toEqual(['The First 1 2', 'The Sequel 3 4']);
    await revise(sequel('A new start. Nobody came.', FERRY, STORM));
    await paste({ text: MARKET, number: 2, insert: true });
    await remove(4);
    expect(await books()).toEqual(['The First 1 3', 'The Sequel 4 5']);
    expect(await texts()).toEqual([RIVER, MARKET, WINTER, FERRY, STORM]);
    const { error } = await readText(api, book('Quite another tale.', 'It ends.'), {
      revise: true,
    });
    expect(error).toContain('--append');
  });

  it('does not bring back an alias that the writer removed', async () => {
    await api.mutate('removeDetail', { character: 'Anna Vale', alias: 'anna' });
    await paste({ text: `${RIVER} Anna sighed.`, number: 1 });
    expect((await api.read('character(name: "Anna Vale") { aliases }')).character.aliases).toEqual(
      [],
    );
  });
});
