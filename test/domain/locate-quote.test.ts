import fc from 'fast-check';
import { locateQuote } from '../../src/domain/evidence/locate-quote.js';

function sliceFor(text, quote) {
  const span = locateQuote({ number: 1, text }, quote);
  return span && text.slice(span.start, span.end);
}

it.each([
  [
    'a line wrap',
    'At dawn, Mara forgave\r\n  her brother.',
    'Mara forgave her brother',
    'Mara forgave\r\n  her brother',
  ],
  ['quotation marks', 'She said, “It’s mine.” Then', `"It's mine."`, '“It’s mine.”'],
  ['dashes', 'Well--no. He left.', 'Well — no.', 'Well--no.'],
  ['italics', 'It was _very_ cold.', 'very cold', '_very_ cold'],
  ['Unicode forms', 'Zoe\u0308 ﬂed… home', 'Zoë fled...', 'Zoe\u0308 ﬂed…'],
  ['astral characters before it', '🗝️🗝️ Mara left', 'Mara left', 'Mara left'],
])('forgives %s', (_, text, quote, slice) => {
  expect(sliceFor(text, quote)).toBe(slice);
});

it.each([
  ['case', 'Mara left.', 'mara left'],
  ['a missing comma', 'Well, no.', 'Well no.'],
  ['a missing accent', 'the café', 'the cafe'],
  ['a quote of nothing but marks', 'a _ b', '_'],
])('does not forgive %s', (_, text, quote) => {
  expect(sliceFor(text, quote)).toBeUndefined();
});

it('takes the first match that is whole words', () => {
  expect(locateQuote({ number: 1, text: 'she left; he left; he left' }, 'he left')).toEqual({
    start: 10,
    end: 17,
  });
});

it('finds any run of words of any text, at or before its place', () => {
  const word = fc.stringMatching(/^[a-zé“”'.,]{1,6}$/);
  const gap = fc.constantFrom(' ', '\n', ' — ', '--', '  ');
  const property = fc.property(
    fc.array(fc.tuple(word, gap), { minLength: 1 }),
    fc.nat(),
    (pieces, seed) => {
      const from = seed % pieces.length;
      const text = pieces.flat().join('');
      const quote = pieces.slice(from).flat().slice(0, -1).join('');
      expect(locateQuote({ number: 1, text }, quote).start).toBeLessThanOrEqual(
        text.lastIndexOf(quote),
      );
    },
  );
  fc.assert(property, { seed: 1 });
});
