import { readFileSync } from 'node:fs';
import { createEmbedder } from '../../src/search/embedding/create-embedder.js';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { startApi } from '../support/api.js';
import { describeWithModel } from '../support/model.js';
import { describeEachStore, describeRules, useApi } from '../support/stores.js';

const CHAPTERS = readFileSync('examples/mystery/book.txt', 'utf8')
  .split(/^Chapter \d.*$/m)
  .slice(1)
  .map((text, index) => ({ number: index + 1, text: text.trim() }));
const PASSAGE = 'chapter { number text } start end text characters { name }';

const search = async (api, args, asOf = null) => {
  const { searchPassages: page } = await api.read(
    `searchPassages(${args}) { fitsWell nodes { passage { ${PASSAGE} } } }`,
    asOf,
  );
  return { fitsWell: page.fitsWell, passages: page.nodes.map(({ passage }) => passage) };
};

const filler = (word) => `${`The ${word} went on and on. `.repeat(24).trim()}`;
const textOf = (...paragraphs) =>
  paragraphs.map((one, index) => `${one} ${filler(`rain of day ${index}`)}`).join('\n\n');

describeEachStore((open) => {
  const api = useApi(open);

  it('finds text by its words at once, and embeds it once, across restarts and edits', async () => {
    const paragraphs = ['A heron stood.', 'A carp rose.', 'A vole hid.'];
    api.embedder.isDown = true;
    await api.ingest({ chapters: [{ number: 1, text: textOf(...paragraphs) }] });
    expect(await api.read('pendingEmbeddings')).toEqual({ pendingEmbeddings: 3 });
    expect((await search(api, 'query: "vole"')).passages).toMatchObject([
      { text: expect.stringMatching(/^A vole hid/) },
    ]);

    const later = await startApi(await open());
    later.story = api.story;
    await later.embedded();
    await later.close();
    expect(later.embedder.texts).toHaveLength(3);

    const last = await startApi(await open());
    last.story = api.story;
    await last.ingest({
      chapters: [{ number: 1, text: textOf(...paragraphs.with(0, 'A grey heron stood there.')) }],
    });
    await last.embedded();
    expect(last.embedder.texts).toEqual([expect.stringMatching(/^A grey heron/)]);
    const { verification } = await last.read('verification { findings { message } }');
    expect(verification.findings).toEqual([]);

    await last.mutate('reembedStory', {});
    await last.embedded();
    await last.close();
    expect(last.embedder.texts).toHaveLength(4);
  });
});

describeRules((api) => {
  it('gives one hit to a scene, with who is in it, and none past the moment', async () => {
    api.embedder.isDown = true;
    const scene = ['Mara fed the heron.', 'The heron ate.', 'The heron slept.'];
    await api.ingest({
      chapters: [
        { number: 1, text: textOf(...scene, 'a', 'b', 'c', 'd', 'She shot the heron for him.') },
        { number: 2, text: textOf('Ode stuffed the heron, as he will.') },
      ],
      characters: ['Mara', 'Ode', 'Will'].map((name) => ({ name })),
    });
    await api.record({ evidence: { quote: 'She shot the heron for him.' } });
    const casts = async (args, asOf = null) =>
      (await search(api, `query: "heron" ${args}`, asOf)).passages.map(({ characters }) =>
        characters.map(({ name }) => name).join(),
      );
    expect(await casts('')).toHaveLength(3);
    expect((await casts('involving: "Mara"')).sort()).toEqual(['Mara', 'Mara,Tobin']);
    expect(await casts('involving: "Ode"')).toEqual(['Ode']);
    expect(await casts('involving: "Nobody"')).toEqual([]);
    for (const asOf of [{ chapter: 1 }, { day: 7 }]) expect(await casts('', asOf)).toHaveLength(2);

    const { character } = await api.read(
      'character(name: "Mara") { introduction { start } passages { totalCount } }',
    );
    expect(character).toEqual({ introduction: { start: 0 }, passages: { totalCount: 2 } });
  });

  it("shows the writer's description from the chapter that it was given in", async () => {
    const describe = (description, revealedIn) =>
      api.ingest({ characters: [{ name: 'Mara', description, revealedIn }] });
    await describe('A spy.', 3);
    await describe('A baker.', 1);
    const at = async (chapter) =>
      (await api.read('character(name: "Mara") { description }', { chapter })).character
        .description;
    expect([await at(2), await at(3)]).toEqual(['A baker.', 'A spy.']);
    await api.mutate('forkStory', { as: `${api.story}-fork`, at: { chapter: 2 } });
    api.story += '-fork';
    expect(await at(3)).toBe('A baker.');
  });

  it.each([
    ['natasha', ['Natásha Rostóva']],
    ['Lizzie', ['Elizabeth Bennet']],
    ['elizabth', ['Elizabeth Bennet']],
    ['eliza', ['Eliza Vane', 'Elizabeth Bennet']],
    ['Kate', ['Catherine Moss']],
    ['darcy', ['Mr. Darcy', 'Georgiana Darcy']],
    ['mr darcey', ['Mr. Darcy']],
    ['Mrs. Darcy', []],
    ['the ghost', []],
    ['?', []],
  ])('finds characters by %j: %j', async (typed, names) => {
    const characters = [
      { name: 'Elizabeth Bennet', aliases: ['Lizzy'] },
      { name: 'Mr. Darcy', aliases: ['Darcy'] },
      { name: 'Natásha Rostóva', aliases: ['Countess'] },
      ...['Eliza Vane', 'Catherine Moss', 'Georgiana Darcy'].map((name) => ({ name })),
    ].map((one) => ({ ...one, revealedIn: 1 }));
    await api.ingest({ characters });
    await api.ingest({
      characters: [{ name: 'Eliza Vane', aliases: ['The ghost'], revealedIn: 2 }],
    });
    const found = await api.read(`characters(search: "${typed}") { nodes { name } }`, {
      chapter: 1,
    });
    expect(found.characters.nodes.map(({ name }) => name)).toEqual(names);
  });
});

describeWithModel('with the real model', () => {
  const api = useApi(
    async () => new EmbeddedStore(':memory:'),
    () => ({ embedder: createEmbedder({}) }),
  );

  it("finds a scene in a reader's words, and says when nothing fits", async () => {
    await api.ingest({ chapters: CHAPTERS });
    const { fitsWell, passages } = await search(
      api,
      'query: "one boy saves another from drowning"',
    );
    expect([fitsWell, passages[0].chapter.number]).toEqual([true, 2]);
    for (const { chapter, start, end, text } of passages)
      expect(chapter.text.slice(start, end)).toBe(text);
    for (const query of ['xyzzy qwerty', 'a spaceship fires its lasers'])
      expect((await search(api, `query: "${query}"`)).fitsWell).toBe(false);
  });
});
