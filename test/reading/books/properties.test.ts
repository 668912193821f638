import fc from 'fast-check';
import { StoryGraphError } from '../../../src/domain/errors.js';
import { docx, epub, HTML_BODY, open, pdf, PROSE, WORD_BODY, wrap, zip } from './samples.js';

const SEEDED = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };
const LINES = [
  ...[
    'Chapter 1',
    'Chapter 2: Ebb',
    'CHAPTER XII',
    'Chapter 0',
    'Part One',
    'Part Two',
    'ACT I',
    'Scene 1',
    '1',
    '2',
    'II.',
  ],
  ...[
    'Prologue',
    'Epilogue',
    'EBB',
    'Flood',
    '# Ebb',
    '## Flood',
    '* * *',
    '-----',
    'MARA.',
    '“No.”',
  ],
];
const gap = fc.constantFrom('\n', '\n\n', '\n\n\n');

function expectWellFormed({ chapters }) {
  expect(chapters.length).toBeGreaterThan(0);
  chapters.forEach(({ number, title, text }, i) => {
    expect(number).toBeGreaterThan(chapters[i - 1]?.number ?? -1);
    expect(title).toMatch(/^\S.*$/);
    expect(text).not.toMatch(/^$|^\s|\s$|\n\n\n|\r| {2}/);
    expect(text.isWellFormed()).toBe(true);
  });
}

async function expectBookOrRefusal(content, filename) {
  const result = await open(content, filename).catch((error) => error);
  if (result.chapters) expectWellFormed(result);
  else expect(result).toBeInstanceOf(StoryGraphError);
}

it('keeps every paragraph of prose, once and in order, among any headings', async () => {
  const pieces = fc.array(fc.tuple(fc.option(fc.constantFrom(...LINES), { freq: 3 }), gap), {
    maxLength: 30,
  });
  const property = fc.asyncProperty(pieces, fc.boolean(), async (chosen, isWrapped) => {
    const prose = (i) => `${PROSE[i % PROSE.length]} It was night${i}.`;
    const text = [...chosen, [null, '']]
      .map(([line, after], i) => (line ?? prose(i)) + after)
      .join('');
    const book = await open(isWrapped ? wrap(text) : text);
    expectWellFormed(book);
    const read = book.chapters.map((chapter) => chapter.text).join('\n');
    expect(read.match(/night\d+/g)).toEqual(text.match(/night\d+/g));
  });
  await fc.assert(property, SEEDED);
});

it('answers any text with a book or a refusal', async () => {
  const line = fc.oneof(
    fc.constantFrom(...LINES, ...PROSE, 'Contents', '<h1>', '<p>', '</p>', '<pre>', '[a](#a)'),
    fc.string({ unit: 'binary' }),
  );
  const text = fc
    .array(fc.tuple(line, gap), { maxLength: 30 })
    .map((pairs) => pairs.flat().join(''));
  await fc.assert(
    fc.asyncProperty(text, fc.constantFrom('a.txt', 'a.md', 'a.html'), expectBookOrRefusal),
    SEEDED,
  );
});

it.each([
  [
    'a.epub',
    epub([
      ['Ebb', HTML_BODY],
      ['Flood', HTML_BODY],
    ]),
  ],
  ['a.docx', docx(WORD_BODY)],
  ['a.pdf', pdf([[[PROSE[0], 10, 700, 6]]])],
  ['a.zip', zip({ '1.txt': PROSE[0], '2.md': PROSE[1] })],
])('answers any corruption of %s with a book or a refusal', async (filename, original) => {
  const edits = fc.array(fc.tuple(fc.nat(original.length - 1), fc.nat(255)), { maxLength: 4 });
  const property = fc.asyncProperty(edits, (changes) => {
    const bytes = Buffer.from(original);
    for (const [index, byte] of changes) bytes[index] = byte;
    return expectBookOrRefusal(bytes, filename);
  });
  await fc.assert(property, { ...SEEDED, numRuns: SEEDED.numRuns / 5 });
});
