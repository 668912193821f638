import { Cast } from '../../src/domain/ledger/cast.js';
import { Roster } from '../../src/domain/view/roster.js';

const subject = (key, names, attributes = []) => ({ type: 'subject', key, names, attributes });

it('keeps one roster for all the chapters between two revelations', () => {
  const cast = Cast.empty().with([
    subject('mara', [
      { name: 'Mara', revealedIn: 0 },
      { name: 'The Fox', revealedIn: 3 },
    ]),
    subject('clerk', [{ name: 'Clerk', revealedIn: 0 }], [{ name: 'age', revealedIn: 5 }]),
    { type: 'merge', subject: 'clerk', into: 'mara', revealedIn: 8 },
  ]);
  const rosters = Array.from({ length: 100 }, (_, chapter) => Roster.of(cast, chapter));
  expect([...new Set(rosters)].map((roster) => rosters.indexOf(roster))).toEqual([0, 3, 5, 8]);
  expect([2, 3, 7, 8].map((chapter) => rosters[chapter].subject('mara').aliases)).toEqual([
    [],
    ['The Fox'],
    ['The Fox'],
    ['The Fox', 'Clerk'],
  ]);
});
