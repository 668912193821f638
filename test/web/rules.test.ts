import fc from 'fast-check';
import { findNames } from '../../src/web/explorer/story/find-names.js';
import { overlap } from '../../src/web/shared/map/geometry.js';
import { Seating } from '../../src/web/shared/map/seating.js';
import { paragraphsOf } from '../../src/web/shared/runs.js';

it('seats any run of casts without overlap, and moves no one who stays', () => {
  const cast = fc.uniqueArray(fc.nat(29), { maxLength: 20 });
  fc.assert(
    fc.property(fc.array(cast, { maxLength: 5 }), (casts) => {
      const seating = new Seating({ width: 320, height: 240 }, new Map());
      let before = new Map();
      for (const numbers of casts) {
        const pieces = numbers.map((number) => ({
          key: `${number}`,
          width: 40 + 4 * number,
          height: 50,
        }));
        const places = seating.seat(pieces, []);
        const boxes = pieces.map((piece) => ({ ...places.get(piece.key), ...piece }));
        expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
        for (const [key, place] of places) expect(before.get(key) ?? place).toEqual(place);
        before = places;
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

it('marks quotes that overlap, cross a paragraph or cut through italics', () => {
  const text = 'One _two three_ snake_case_name.\r\n\r\nFour five.';
  const spanOf = (quote) => ({
    start: text.indexOf(quote),
    end: text.indexOf(quote) + quote.length,
  });
  const spans = [spanOf('One _two'), spanOf('two three_ snake_case_name.\r\n\r\nFour')];
  expect(
    paragraphsOf(text, spans).map((runs) =>
      runs.map(({ text, isItalic, within }) => [text, isItalic, within.length]),
    ),
  ).toEqual([
    [
      ['One ', false, 1],
      ['two', true, 2],
      [' three', true, 1],
      [' snake_case_name.', false, 1],
    ],
    [
      ['Four', false, 1],
      [' five.', false, 0],
    ],
  ]);
});

it.each([
  ['natasha', ['Natásha Rostóva']],
  ['Lizzy', ['Elizabeth Bennet']],
  ['elizabth', ['Elizabeth Bennet']],
  ['eliza', ['Eliza', 'Elizabeth Bennet']],
  ['mr. collins', []],
  ['?', []],
])('finds by %j: %j', (typed, names) => {
  const cast = [
    { name: 'Elizabeth Bennet', aliases: ['Lizzy'] },
    { name: 'Natásha Rostóva', aliases: [] },
    { name: 'Eliza', aliases: [] },
  ];
  expect(findNames(cast, typed).map(({ profile }) => profile.name)).toEqual(names);
});
