import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { imported } from '../exchange/files.js';
import { jobEnded, readText } from '../support/reading.js';
import { useApi } from '../support/stores.js';

const api = useApi(async () => new EmbeddedStore(':memory:'));

const RIVER =
  'Anna Vale stood by the river. "You are late," said Anna.\n\n"I know," said Thomas.\n\nAnna loved Thomas. The water ran high that spring.';
const MARKET =
  'The market was loud. "Go away," said Peter.\n\n"Never," said Thomas.\n\nPeter hated Thomas. Nobody bought any fish.';
const WINTER =
  'Snow came early. "Sit down," said Anna.\n\n"Gladly," said Peter.\n\nAnna trusted Peter. The fire burned low.';
const FERRY =
  'The ferry creaked. "Hold on," said Clara.\n\n"I will," said Anna.\n\nClara admired Anna. Clara rowed on.';

const book = (...chapters) =>
  chapters.map((text, index) => `Chapter ${index + 1}\n\n${text}`).join('\n\n');
const PAIRS = '{ source target unverified }';
const REPORT = `revision { appeared ${PAIRS} changed ${PAIRS} lostEvidence ${PAIRS} }`;

function namesIn({ status, error, revision }) {
  expect([status, error]).toEqual(['DONE', null]);
  return Object.fromEntries(
    Object.entries(revision).map(([list, pairs]) => [
      list,
      pairs.map(({ source, target }) => `${source} & ${target}`),
    ]),
  );
}

const revise = (...chapters) => readText(api, book(...chapters), { revise: true }, REPORT);
const readChapter = async (input) =>
  jobEnded(api, (await api.mutate('readChapter', input, 'job { id }')).job.id, REPORT);
const quoting = async (words) =>
  (
    await api.read(
      'interactions { nodes { key label at { chapter } evidence { quote verified start end chapter { number text } } } }',
    )
  ).interactions.nodes.filter(({ evidence }) => evidence.quote.includes(words));
const note = async (quote) =>
  (
    await api.record({
      source: 'Anna',
      target: 'Thomas',
      label: 'My Own Note',
      evidence: { quote },
    })
  )[0];

beforeEach(() => readText(api, book(RIVER, MARKET, WINTER)));

it('counts mentions, and gives the first and last appearance so far', async () => {
  const fields =
    'character(name: "Thomas") { firstAppearance { number } lastAppearance { number } mentions { chapter } }';
  expect((await api.read(fields)).character).toEqual({
    firstAppearance: { number: 1 },
    lastAppearance: { number: 2 },
    mentions: [{ chapter: 1 }, { chapter: 2 }],
  });
  expect((await api.read(fields, { chapter: 1 })).character.lastAppearance).toEqual({ number: 1 });
  expect(await api.read('character(name: "Peter") { name }', { chapter: 1 })).toEqual({
    character: null,
  });
});

it('writes nothing for a draft that is the same', async () => {
  const before = await api.service.store.read([{ story: api.story }]);
  expect(namesIn(await revise(RIVER, MARKET, WINTER))).toEqual({
    appeared: [],
    changed: [],
    lostEvidence: [],
  });
  expect(await api.service.store.read([{ story: api.story }])).toEqual(before);
});

it('reports what appeared and what lost its evidence when one chapter replaces another', async () => {
  const { appeared, lostEvidence } = namesIn(await revise(RIVER, WINTER, FERRY));
  expect([appeared, lostEvidence]).toEqual([['Anna Vale & Clara'], ['Peter & Thomas']]);
  expect(await quoting('Peter hated')).toEqual([]);
  expect(await quoting('Anna trusted')).toMatchObject([
    { at: { chapter: 2 }, evidence: { verified: true } },
  ]);
});

it("keeps the user's entries, follows their quotes, and says which are gone", async () => {
  const [moved, cut] = [await note('The water ran high'), await note('Nobody bought any fish.')];
  const { revision } = await revise(
    RIVER.replace('The water ran high that spring.', ''),
    MARKET.replace('Nobody bought any fish.', ''),
    `The water ran high again. ${WINTER}`,
  );
  expect(await quoting('The water ran high')).toMatchObject([
    {
      key: moved,
      at: { chapter: 3 },
      evidence: { verified: true, start: 0, chapter: { number: 3 } },
    },
  ]);
  expect(await quoting('Nobody bought')).toMatchObject([
    { key: cut, evidence: { verified: false } },
  ]);
  expect(revision.lostEvidence).toContainEqual({
    source: 'Anna Vale',
    target: 'Thomas',
    unverified: [cut],
  });
});

it("keeps imported rows as the user's own", async () => {
  await imported(api, { a: 'source,target,label,quote\nAnna,Thomas,My Row,The water ran high' });
  namesIn(await revise(`It was a grey day. ${RIVER}`, MARKET, WINTER));
  expect(await quoting('The water ran high')).toMatchObject([
    { label: 'My Row', evidence: { verified: true } },
  ]);
});

it('keeps amendments, retractions, purges and corrections of the cast through an edit of every chapter', async () => {
  const [[loved], [hated], [trusted]] = [
    await quoting('Anna loved'),
    await quoting('Peter hated'),
    await quoting('Anna trusted'),
  ];
  await api.mutate('amendInteraction', { interaction: loved.key, label: 'First Love' });
  await api.mutate('retractInteraction', { interaction: hated.key });
  await api.mutate('purgeInteraction', { interaction: trusted.key });
  await api.mutate('renameCharacter', { character: 'Thomas', name: 'Tom Reed' });
  namesIn(await revise(...[RIVER, MARKET, WINTER].map((text) => `It was a grey day. ${text}`)));

  expect(await quoting('Anna loved')).toMatchObject([
    {
      key: loved.key,
      label: 'First Love',
      evidence: { verified: true, start: loved.evidence.start + 19 },
    },
  ]);
  expect([await quoting('Peter hated'), await quoting('Anna trusted')]).toEqual([[], []]);
  expect(await api.read('character(name: "Thomas") { name }')).toEqual({
    character: { name: 'Tom Reed' },
  });

  await api.mutate('removeCharacter', { character: 'Peter' });
  namesIn(await revise(RIVER, MARKET, WINTER));
  expect(await api.read('character(name: "Peter") { name }')).toEqual({ character: null });
});

it('inserts a chapter, and renumbers what follows with its chapters', async () => {
  await note('The fire burned low.');
  await api.ingest({ characters: [{ name: 'Peter', aliases: ['The Heir'], revealedIn: 3 }] });
  expect(
    namesIn(await readChapter({ text: FERRY, number: 2, insert: true, title: 'The Ferry' })),
  ).toEqual({ appeared: ['Anna Vale & Clara'], changed: [], lostEvidence: [] });
  expect(
    (await api.read('chapters { nodes { title } }')).chapters.nodes.map(({ title }) => title),
  ).toEqual(['Chapter 1', 'The Ferry', 'Chapter 3', 'Chapter 4']);
  expect(await quoting('The fire burned low')).toMatchObject([
    { at: { chapter: 4 }, evidence: { verified: true } },
  ]);
  expect(await api.read('character(name: "The Heir") { name }', { chapter: 3 })).toEqual({
    character: null,
  });
});

it('appends and replaces a chapter, and forgets a character whom the text no longer has', async () => {
  await readChapter({ text: FERRY });
  expect(await api.read('chapterCount character(name: "Clara") { name }')).toEqual({
    chapterCount: 4,
    character: { name: 'Clara' },
  });
  const { changed, lostEvidence } = namesIn(
    await readChapter({ text: 'Thomas feared Anna. He went home.', number: 4 }),
  );
  expect([changed, lostEvidence]).toEqual([['Anna Vale & Thomas'], ['Anna Vale & Clara']]);
  expect(await api.read('chapterCount character(name: "Clara") { name }')).toEqual({
    chapterCount: 4,
    character: null,
  });
  expect(await api.refusals('readChapter', { text: FERRY, number: 9 })).toEqual([
    'CHAPTER_GAP at number',
  ]);
});

describe('a correction', () => {
  const hating = (sentence) => [RIVER, MARKET.replace('Peter hated Thomas.', sentence), WINTER];
  const lostBy = async (chapters) =>
    (
      await readText(
        api,
        book(...chapters),
        { revise: true },
        'revision { lostCorrections { key source target chapter } }',
      )
    ).revision.lostCorrections;
  const correct = async (mutation, words, input = {}) => {
    const [{ key }] = await quoting(words);
    return (await api.mutate(mutation, { interaction: key, ...input }, 'correction { key }'))
      .correction.key;
  };

  it('keeps a claim away through one edit after another, and can still be undone', async () => {
    await revise(...hating("Peter hated Thomas, and didn't hide it."));
    const correction = await correct('retractInteraction', 'Peter hated');
    for (const ending of [
      'and did not hide it.',
      'and did not hide it from the town or from the priest.',
      'as was known from the town to the priest.',
    ]) {
      expect(await lostBy(hating(`Peter hated Thomas, ${ending}`))).toEqual([]);
      expect(await quoting('Peter hated')).toEqual([]);
    }
    await api.mutate('undoCorrection', { correction });
    expect(await quoting('Peter hated')).toMatchObject([{ evidence: { verified: true } }]);
  });

  it('takes an amended claim to its edited sentence, where it stands alone', async () => {
    expect(await quoting('Anna trusted')).toHaveLength(1);
    await correct('amendInteraction', 'Anna trusted', { label: 'Old Faith' });
    const { revision } = await revise(
      RIVER,
      MARKET,
      WINTER.replace('trusted', 'had always trusted'),
    );
    expect(await quoting('trusted Peter')).toMatchObject([
      {
        label: 'Old Faith',
        evidence: { quote: 'Anna had always trusted Peter.', verified: true },
      },
    ]);
    expect(revision.lostEvidence).toEqual([]);
  });

  it('does not hold back the same claim from another sentence', async () => {
    await correct('retractInteraction', 'Peter hated');
    await revise(RIVER, MARKET, `${WINTER} By now Peter hated Thomas bitterly.`);
    const hatreds = (await quoting('Peter hated')).filter(({ label }) => label === 'Open hatred');
    expect(hatreds).toMatchObject([{ at: { chapter: 3 } }]);
  });

  it('is named in the report, once, when its sentence comes to say something else', async () => {
    const key = await correct('retractInteraction', 'Peter hated');
    expect(await lostBy(hating('Peter loved Thomas.'))).toEqual([
      { key, source: 'Peter', target: 'Thomas', chapter: 2 },
    ]);
    expect(await quoting('Peter loved')).toHaveLength(1);
    expect(await lostBy(hating('Peter loved Thomas. It rained.'))).toEqual([]);
  });
});

it('keeps a retracted inference away when an appended chapter gives it other grounds', async () => {
  api.story += '-kin';
  const opening = [
    '“It is late,” said Nora Bell. She sat down. “Sleep,” said Nora.',
    '“It is cold,” said Edwin Bell. He sat down. “Well,” said Edwin.',
    "“Tea?” said Martha. She smiled. Martha was Nora's mother. Martha was Edwin's mother.",
  ];
  const more =
    'Nora and Edwin crossed the yard.\n\n“Come in, Mother,” said Edwin to Martha. Nora kissed her mother Martha.';
  const siblings = async () =>
    (await api.read('interactions { nodes { key tie } }')).interactions.nodes.filter(
      ({ tie }) => tie === 'SIBLING',
    );
  await readText(api, book(...opening, more));
  const [{ key }] = await siblings();
  await api.mutate('retractInteraction', { interaction: key });
  await readChapter({ text: "Martha was Edwin's mother, as all knew. Edwin and Nora went home." });
  expect(await siblings()).toEqual([]);
  await revise(
    ...opening.with(
      2,
      "“Tea?” said Martha. Nora was Martha's daughter, and Edwin was Martha's son.",
    ),
    more,
  );
  expect(await siblings()).toEqual([]);
});

it('shows a place from the chapter that names it, and drops it with that chapter', async () => {
  const placesAt = async (chapter) =>
    (
      await api.ask(
        'query ($id: ID!, $chapter: Int) { story(id: $id, asOf: { chapter: $chapter }) { entities { nodes { name } } } }',
        { id: api.story, chapter },
      )
    ).story.entities.nodes;
  await revise(RIVER, MARKET, `${WINTER} They were in Emberfall.`);
  expect([await placesAt(2), await placesAt(3)]).toEqual([[], [{ name: 'Emberfall' }]]);
  await revise(RIVER, MARKET, WINTER);
  expect(await placesAt(3)).toEqual([]);
});
