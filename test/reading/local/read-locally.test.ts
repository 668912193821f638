import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { splitSentences } from '../../../src/domain/evidence/sentences.js';
import { openBook } from '../../../src/reading/open/open-book.js';
import { readLocally } from './read-now.js';

const bytes = readFileSync('examples/mystery/book.txt');
const { chapters: mystery } = await openBook({ filename: 'book.txt', bytes });

function expectSound(chapters) {
  const { cast, claims } = readLocally(chapters);
  const ids = cast.map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  for (const { source, target, passage, chain = [], confidence } of claims) {
    expect(ids).toEqual(expect.arrayContaining([source, target]));
    expect(source).not.toBe(target);
    expect(confidence > 0 && confidence <= 1).toBe(true);
    for (const { chapter, start, end } of [passage, ...chain.map((step) => step.passage)]) {
      const quote = chapters.find(({ number }) => number === chapter).text.slice(start, end);
      expect(quote.trim().length).toBeGreaterThanOrEqual(10);
      expect(splitSentences(quote).length).toBeLessThanOrEqual(3);
    }
  }
}

it('finds the seven people of the example, and nobody else', () => {
  expect(
    readLocally(mystery)
      .cast.map(({ names }) => names[0].name)
      .sort(),
  ).toEqual([
    'Davy Kestle',
    'Dr. Fenn',
    'Gideon Marsh',
    'Ida Penhallow',
    'Jory Nance',
    'Maud Trewin',
    'Winifred Sallow',
  ]);
});

it('makes only claims that can be grounded', () => {
  expect(readLocally(mystery).claims.length).toBeGreaterThan(20);
  expectSound(mystery);
});

it('gives the same plain data each time, whatever it read in between', () => {
  const first = readLocally(mystery);
  readLocally([{ number: 1, title: '', text: "Ida's--Marsh's... Davy'd 've o'clock I'm--" }]);
  expect(readLocally(mystery)).toEqual(structuredClone(first));
});

it.each([
  [[]],
  [[{ number: 1, title: '', text: '' }]],
  [[{ number: 1, title: '', text: '“ ’ … 他来了 🙂' }]],
])('finds nobody in %j', (chapters) => {
  expect(readLocally(chapters)).toMatchObject({ cast: [], entities: [], claims: [] });
});

it('stays sound on any jumble of names, marks and loaded words', () => {
  const pieces =
    'Nora|Edwin|Mr. Pell|Mrs. Pell|NORA.|Mum|I|you|he|her|my|said|loved|married|sister|and|was|’s|“|”|‘|,|.|?|;|\n|\n\n';
  const text = fc.array(fc.constantFrom(...pieces.split('|')), { minLength: 40, maxLength: 200 });
  fc.assert(
    fc.property(fc.array(text, { minLength: 1, maxLength: 3 }), (texts) =>
      expectSound(texts.map((words, number) => ({ number, title: '', text: words.join(' ') }))),
    ),
    { seed: 7, numRuns: 150 },
  );
});

it('reads a long text that has no paragraph breaks', () => {
  const text = mystery.map((chapter) => chapter.text.replace(/\s+/g, ' ')).join(' ');
  const chapters = [{ number: 1, title: '', text }];
  expect(readLocally(chapters).cast).toHaveLength(7);
  expectSound(chapters);
});
