import fc from 'fast-check';
import { overlap } from '../../../src/clients/web/shared/map/geometry.js';
import { Seating } from '../../../src/clients/web/shared/map/seating.js';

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
