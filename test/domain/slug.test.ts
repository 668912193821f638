import { storyKeyOf } from '../../src/domain/slug.js';

it.each([
  ['Pride & Prejudice.epub', 'pride-prejudice'],
  ['draft.v2.docx', 'draft-v2'],
  ['Les Mise\u0301rables.txt', 'les-misérables'],
  ['Mr. Vale', 'mr'],
  ['.notes', 'notes'],
  ['???.txt', 'book'],
  [
    'The Life and Opinions of Tristram Shandy, Gentleman, Volume 2.txt',
    'the-life-and-opinions-of-tristram-shandy-gentleman-volume-2',
  ],
  [`${'a'.repeat(199)} b.txt`, 'a'.repeat(199)],
])('keys the story of %j', (filename, key) => {
  expect(storyKeyOf(filename)).toBe(key);
});
