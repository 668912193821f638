import { isKin } from '../../../domain/ties.js';
import { groupBy } from '../../../platform/collections.js';
import { type Bond } from '../../doc/bond.js';
import { type Layers, defineStage } from '../../doc/doc.js';
import { tiesBetween, type EarlyFamily, type Family, holdersOf } from '../../doc/family.js';
import type { Feeling } from '../../doc/feeling.js';
import { chapterOf, type Finding, proposedBy, tell } from '../../doc/finding.js';
import type { Meeting } from '../../doc/meeting.js';
import { pairKey, type Person } from '../../doc/person.js';
import { timelyFindingsOf, withAttitude } from './bond-findings.js';
import { readCourtship } from './courtship.js';
import { inferEnmity, inferFriendship } from './friends-and-enemies.js';
import { findMatches } from './matches.js';

const MAY_COURT = /^(?:SPOUSE|COUSIN|IN_LAW)$/;

/** What the rules make of each pair: the ties that they propose, and the feelings. */
function readPairs({
  text,
  roles: { family, socialBonds },
  earlyFamilies,
  workBonds,
  meetings,
  feelings,
}: Pick<Layers, 'text' | 'roles' | 'earlyFamilies' | 'workBonds' | 'meetings' | 'feelings'>): Map<
  string,
  Finding[]
> {
  const bonds = [...family.bonds, ...socialBonds, ...workBonds];
  const bondsByPair = groupBy(bonds, ({ holder, owner }) => pairKey(holder, owner));
  const feelingsByPair = groupBy(feelings, ({ finding }) =>
    pairKey(finding.source, finding.target),
  );
  const matches = findMatches(
    text,
    (man, woman) =>
      tiesBetween(family, man, woman).every((tie) => MAY_COURT.test(tie)) &&
      [
        [man, woman],
        [woman, man],
      ].every(([one, other]) => !isSettled(one as Person, family, other)),
  );
  const pairs = new Set([
    ...bondsByPair.keys(),
    ...feelingsByPair.keys(),
    ...meetings.keys(),
    ...matches.keys(),
  ]);
  return new Map(
    [...pairs].map((pair) => [
      pair,
      readPair(
        family,
        earlyFamilies,
        bondsByPair.get(pair) ?? [],
        feelingsByPair.get(pair) ?? [],
        meetings.get(pair) ?? [],
        matches.get(pair),
      ),
    ]),
  );
}

function readPair(
  family: Family,
  early: readonly EarlyFamily[],
  bonds: readonly Bond[],
  feelings: readonly Feeling[],
  meetings: readonly Meeting[],
  match: Finding | undefined,
): Finding[] {
  const kin = bonds.filter(({ tie }) => isKin(tie));
  const mayCourt = kin.every(({ tie }) => MAY_COURT.test(tie));
  // A sister called "my friend" is still a sister.
  const kept = bonds.filter(
    ({ tie }) => isKin(tie) || kin.length === 0 || (tie === 'LOVER' && mayCourt),
  );
  const findings = kept.flatMap((bond) => timelyFindingsOf(bond, early)).map(withAttitude);
  const wedding = findings.find(({ tie }) => tie === 'SPOUSE');
  const felt = feelings.map(({ finding, sense }) =>
    mayCourt || !sense.romance || finding.rule !== 'passage' ? finding : asFondness(finding),
  );
  const pair = felt[0] ? [felt[0].source, felt[0].target] : [];
  const isUnlikely = !wedding && pair.some((one) => isSettled(one, family));
  const marriedIn = wedding && chapterOf(wedding);
  findings.push(...(mayCourt ? readCourtship(feelings, isUnlikely, marriedIn) : felt));
  const isToldOutright = findings.some(({ tie }) =>
    /^(?:LOVER|SPOUSE|ADMIRE[DR])$/.test(tie ?? ''),
  );
  if (match && !isToldOutright) findings.push({ ...match, rule: 'match' });
  if (!findings.some(({ tie }) => tie && tie !== 'ACQUAINTANCE')) {
    const inferred = [
      ...proposedBy('friendship', inferFriendship(feelings, meetings)),
      ...proposedBy('enmity', inferEnmity(feelings)),
    ];
    findings.push(...inferred.map(withAttitude));
  }
  return findings;
}

/** The passage model takes a sister's love for a suitor's, since it cannot see that she is one. */
function asFondness(finding: Finding): Finding {
  const isWarm = finding.attitude! > 3;
  const reason = tell`${finding.source} ${isWarm ? 'shows fondness for' : 'rebuffs'} ${finding.target}.`;
  return { ...finding, label: isWarm ? 'Fondness' : 'A rebuff', reason };
}

/** They have a spouse or a child, so their tenderness is less likely to be a courtship. */
function isSettled(person: Person, family: Family, besides?: Person): boolean {
  return (['SPOUSE', 'CHILD', 'WARD'] as const).some((tie) =>
    holdersOf(family, person, { tie, gender: undefined }).some((one) => one !== besides),
  );
}

export const pairsStage = defineStage({
  name: 'pairs',
  requires: ['text', 'roles', 'earlyFamilies', 'workBonds', 'meetings', 'feelings'],
  assigns: ['proposals'],
  run: (doc) => ({ proposals: readPairs(doc) }),
});
