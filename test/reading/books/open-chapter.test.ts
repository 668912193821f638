import { openChapter } from '../../../src/reading/open/open-chapter.js';
import { BODY, file, under, wrap } from './samples.js';

it.each([
  ['Chapter 7: Ebb', 'Ebb'],
  ['CHAPTER SEVEN\n\nEbb', 'Ebb'],
  ['Chapter 7', 'Chapter 7'],
  ['# Ebb', 'Ebb'],
  ['Ebb', 'Ebb'],
])('takes the leading %j as the title', async (heading, title) => {
  expect(await openChapter(file(wrap(under([heading]))))).toEqual({ title, text: BODY });
});

it.each(['“Wake up!”', 'It rained.', 'MARA.', 'Dear Tobin,'])(
  'keeps the leading %j as text',
  async (line) => {
    expect(await openChapter(file(under([line])))).toEqual({ title: null, text: under([line]) });
  },
);

it('does not split at a later heading', async () => {
  const { text } = await openChapter(file(under(['Chapter 1', 'Chapter 2'])));
  expect(text).toBe(`${BODY}\n\nChapter 2\n\n${BODY}`);
});

it('refuses a heading with no text', async () => {
  await expect(openChapter(file('Chapter 7'))).rejects.toMatchObject({ code: 'EMPTY_BOOK' });
});
