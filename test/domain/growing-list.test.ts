import fc from 'fast-check';
import { GrowingList } from '../../src/domain/ledger/growing-list.js';

it('keeps every list as it was made, whichever of them is added to later', () => {
  const additions = fc.array(fc.tuple(fc.nat(), fc.array(fc.integer(), { maxLength: 3 })));
  fc.assert(
    fc.property(additions, (steps) => {
      const made = [{ list: GrowingList.of(), items: [] }];
      for (const [choice, added] of steps) {
        const { list, items } = made[choice % made.length];
        made.push({ list: list.with(added), items: [...items, ...added] });
      }
      for (const { list, items } of made) {
        expect([list.length, list.all, list.from(1)]).toEqual([
          items.length,
          items,
          items.slice(1),
        ]);
        expect([list.at(0), list.at(items.length)]).toEqual([items[0], undefined]);
        expect(list.at(-1)).toBe(items.at(-1));
      }
    }),
    { seed: 1 },
  );
});
