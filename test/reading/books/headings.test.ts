import { BODY, open, outline, PROSE, refusal, under, wrap } from './samples.js';

const NAMES = ['Ebb', 'The Long Flood', 'Slack Water'];
const NAMED = NAMES.map((name, i) => `${i + 1} ${name}`);
const WORDS = ['One', 'Two', 'Three'];
const ROMAN = ['I', 'II', 'III'];

describe.each([
  ['unwrapped', (text) => text],
  ['wrapped', wrap],
  ['with a paragraph on each line', (text) => text.replace(/\n+/g, '\n')],
])('in a text %s', (_, save) => {
  it.each(
    [
      (i) => `Chapter ${i + 1}: ${NAMES[i]}`,
      (i) => `CHAPTER ${ROMAN[i]}. ${NAMES[i]}`,
      (i) => `Chapter ${WORDS[i]} — ${NAMES[i]}`,
      (i) => `chapter ${WORDS[i].toLowerCase()} - ${NAMES[i]}`,
      (i) => `Chapter ${i + 1} ${NAMES[i]}`,
      (i) => `Ch. 0${i + 1} | ${NAMES[i]}`,
      (i) => `Chapter ${i + 1}\n${NAMES[i]}`,
      (i) => `Chapter the ${['First', 'Second', 'Last'][i]}\n\n${NAMES[i]}`,
      (i) => `The ${['First', 'Second', 'Third'][i]} Chapter\n\n${NAMES[i]}`,
      (i) => `${i + 1}. ${NAMES[i]}`,
      (i) => `${i + 1} ${NAMES[i]}`,
      (i) => `${i + 1}\n\n${NAMES[i]}`,
      (i) => `- ${i + 1} -\n\n${NAMES[i]}`,
      (i) => `[${i + 1}]\n\n${NAMES[i]}`,
      (i) => `${ROMAN[i]}. ${NAMES[i]}`,
      (i) => `${WORDS[i].toUpperCase()}\n\n${NAMES[i]}`,
      (i) => `${WORDS[i]}: ${NAMES[i]}`,
      (i) => `Stave ${ROMAN[i]}: ${NAMES[i]}`,
      (i) => `Episode #${i + 1}: ${NAMES[i]}`,
      (i) => `Part ${WORDS[i]}: ${NAMES[i]}`,
      (i) => `*** Chapter ${i + 1}: ${NAMES[i]} ***`,
      (i) => `**Chapter ${i + 1}: ${NAMES[i]}**`,
      (i) => `Chapter ${i + 1}: ${NAMES[i]}\n==========`,
      (i) => `==========\nChapter ${i + 1}: ${NAMES[i]}\n==========`,
      (i) => `          Chapter ${i + 1}: ${NAMES[i]}`,
      (i) => `## ${NAMES[i]}`,
      (i) => `Chapitre ${i + 1} : ${NAMES[i]}`,
      (i) => `第${'一二三'[i]}章 ${NAMES[i]}`,
      (i) => NAMES[i],
    ].map((style) => [style(1), style]),
  )('finds chapters headed %j', async (_, style) => {
    const book = await open(save(under([0, 1, 2].map(style))));
    expect(outline(book)).toEqual(NAMED);
    expect(book.chapters.map(({ text }) => text)).toEqual([BODY, BODY, BODY]);
  });
});

it.each([
  [
    'volumes that restart',
    ['VOLUME I\n\nChapter 1', 'Chapter 2', 'VOLUME II\n\nChapter 1'],
    ['1 VOLUME I, Chapter 1', '2 VOLUME I, Chapter 2', '3 VOLUME II, Chapter 1'],
  ],
  [
    'bare numbers that restart in each part',
    ['PART ONE\n\n1', '2', 'PART TWO\n\n1'],
    ['1 PART ONE, Chapter 1', '2 PART ONE, Chapter 2', '3 PART TWO, Chapter 1'],
  ],
  [
    'a prologue and an epilogue',
    ['Prologue', 'Chapter 1', 'Chapter 2', 'Epilogue'],
    ['0 Prologue', '1 Chapter 1', '2 Chapter 2', '3 Epilogue'],
  ],
  [
    'a prologue among titles',
    ['PROLOGUE', 'EBB', 'FLOOD', 'EPILOGUE'],
    ['0 PROLOGUE', '1 EBB', '2 FLOOD', '3 EPILOGUE'],
  ],
  [
    'chapter zero',
    ['Chapter 0', 'Chapter 1', 'Chapter 2'],
    ['0 Front matter', '1 Chapter 1', '2 Chapter 2'],
  ],
  [
    'an extract',
    ['Chapter Ninety-Nine', 'Chapter One Hundred', 'Chapter One Hundred and One'],
    ['99 Chapter Ninety-Nine', '100 Chapter One Hundred', '101 Chapter One Hundred and One'],
  ],
  [
    'a number used twice',
    ['Chapter 1', 'Chapter 2', 'Chapter 2', 'Chapter 3'],
    ['1 Chapter 1', '2 Chapter 2', '3 Chapter 2', '4 Chapter 3'],
  ],
  [
    'a mistyped number',
    ['Chapter I', 'Chapter XII', 'Chapter III'],
    ['1 Chapter I', '2 Chapter XII', '3 Chapter III'],
  ],
  ['alternating narrators', ['MARA', 'TOBIN', 'MARA'], ['1 MARA', '2 TOBIN', '3 MARA']],
  [
    'a diary',
    ['Monday, 3 May', 'Friday, 7 May', '12 June 2019'],
    ['1 Monday, 3 May', '2 Friday, 7 May', '3 12 June 2019'],
  ],
  ['years', ['1998', '2004', '1987'], ['1 1998', '2 2004', '3 1987']],
  [
    'numbered sections within numbered chapters',
    ['I. Ebb\n\n1', '2', '3', 'II. Flood\n\n1', '2', '3'],
    ['1 Ebb', '2 Flood'],
  ],
  [
    'acts and scenes',
    ['ACT I\n\nScene 1. A quay.', 'Scene 2. A boat.', 'ACT II'],
    ['1 Scene 1. A quay.', '2 Scene 2. A boat.', '3 ACT II'],
  ],
  [
    'act and scene on one line',
    ['Act 1, Scene 1', 'Act 1, Scene 2', 'Act 2, Scene 1'],
    ['1 Act 1, Scene 1', '2 Act 1, Scene 2', '3 Act 2, Scene 1'],
  ],
  ['a countdown', ['9 days before', '2 days before'], ['1 9 days before', '2 2 days before']],
  ['questions', ['1. Who came?', '2. Who left?'], ['1 Who came?', '2 Who left?']],
  [
    'summaries',
    ['Chapter 1, in which it rains', 'Chapter 2, in which it stops'],
    ['1 in which it rains', '2 in which it stops'],
  ],
  [
    'an interlude and a last word',
    ['# 1. Ebb', '# Interlude', '# 2. Flood', '# After'],
    ['1 Ebb', '2 Flood', '3 After'],
  ],
  ['one chapter', ['Chapter 1: Ebb'], ['1 Ebb']],
])('numbers %s', async (_, headings, expected) => {
  expect(outline(await open(under(headings)))).toEqual(expected);
});

it.each([
  'Chapter 3 was the one she could never finish.',
  'Chapter Nine. That was where she had stopped reading.',
  'Part two of the plan was harder.',
  'Act one way and think another.',
  'I',
  'One.',
  '1. Rope\n\n2. Bread\n\n3. Lamp oil',
  'NO MOORING',
])('leaves %j in the story', async (line) => {
  for (const headings of [
    ['Chapter 1', 'Chapter 2', 'Chapter 3'],
    ['1', '2', '3'],
  ]) {
    const body = `${BODY}\n\n${line}\n\n${BODY}`;
    const { chapters } = await open(
      `${under(headings.slice(0, 1), body)}\n\n${under(headings.slice(1))}`,
    );
    expect(chapters.map(({ text }) => text)).toEqual([body, BODY, BODY]);
  }
});

it.each([
  'Contents\n\nChapter 1: Ebb\nChapter 2: Flood',
  'TABLE OF CONTENTS\n\nEbb . . . . 1\n\nFlood . . . . 9',
  'Contents\nChapter 1: Ebb\nChapter 2: Flood',
  'Chapter 1: Ebb\nChapter 2: Flood',
  'Chapter 1: Ebb\n\nChapter 2: Flood',
  'Contents\n\nChapter 1\n\nIn which a boat is found to be leaking.\n\nChapter 2\n\nIn which it is found to be sinking.',
])('drops the contents list %j', async (list) => {
  const book = await open(
    `The Salt Road\n\nby A. Writer\n\n${list}\n\n${under(['Chapter 1: Ebb', 'Chapter 2: Flood'])}`,
  );
  expect(book.title).toBe('The Salt Road');
  expect(outline(book)).toEqual(['1 Ebb', '2 Flood']);
});

it('takes titles from the contents list, over other lines that look like them', async () => {
  const book = await open(`Contents\n\nEbb\nFlood\n\n${under(['Ebb', 'No Mooring', 'Flood'])}`);
  expect(outline(book)).toEqual(['1 Ebb', '2 Flood']);
});

it("keeps a play's cast list, speakers and directions", async () => {
  const cast = 'CHARACTERS\n\nMARA, a pilot.\nTOBIN, her brother.';
  const scene = 'MARA.\n\n[Shaking him.] Wake up!\n\nTOBIN.\nI was not asleep.\n\n[Exit MARA.]';
  const { chapters } = await open(`${cast}\n\n${under(['ACT I', 'ACT II'], scene)}`);
  expect(chapters.map(({ text }) => text)).toEqual([cast, scene, scene]);
});

it('says what it skipped or left out', async () => {
  const book = await open(
    `${under(['Chapter 1', 'Chapter 3'])}\n\nChapter 4\n\n${under(['Chapter 5', '\nAcknowledgements'])}`,
  );
  expect(outline(book)).toEqual(['1 Chapter 1', '3 Chapter 3', '5 Chapter 5']);
  expect(book.notices).toEqual([
    "The book's count skips chapter: 2.",
    'Left out, having no text: "Chapter 4".',
    'Left out, as no part of the story: "Acknowledgements".',
  ]);
});

it.each([
  ['paragraphs', '\n\n'],
  ['one long line', ' '],
])('reads %s with no headings in parts, and says so', async (_, joint) => {
  const text = Array(90).fill(PROSE.join(joint)).join(joint);
  const book = await open(text);
  expect(outline(book)).toEqual(['1 Part 1', '2 Part 2', '3 Part 3']);
  expect(book.chapters.map((chapter) => chapter.text).join(joint)).toBe(text);
  expect(book.notices).toEqual([expect.stringContaining('3 parts')]);
});

describe('a chapter pattern', () => {
  const text = under(['Log: ebb', 'Chapter 9', 'Log: flood']);
  const openWith = (chapterPattern, content = text) =>
    open(content, 'book.txt', { chapterPattern });

  it.each(['^Log:', '/^LOG:/i', '^Log: \\p{Ll}+$'])('%s overrides the search', async (pattern) => {
    expect(outline(await openWith(pattern))).toEqual(['1 Log: ebb', '2 Log: flood']);
  });

  it.each([
    ['(Log', /not a regular expression/],
    ['', /1 to 1000 characters/],
    ['^Canto', /No line matches/],
    ['^(\\w+\\s?,?)+!$', /takes too long/],
  ])('%j is refused', async (pattern, message) => {
    await expect(openWith(pattern)).rejects.toMatchObject(refusal('INVALID_INPUT', message));
  });
});

it("finds the title below the author's address", async () => {
  const page = 'A. Writer\n12 High Street\n\n900 words\n\nTHE SALT ROAD\n\nby A. Writer';
  expect((await open(`${page}\n\n${under(['Chapter 1', 'Chapter 2'])}`)).title).toBe(
    'THE SALT ROAD',
  );
});
