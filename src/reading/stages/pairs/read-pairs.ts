import { isKin, OUTGROWN_BY, type Tie } from '../../../domain/ties.js';
import { groupBy } from '../../../platform/collections.js';
import { type Bond } from '../../doc/bond.js';
import { type Layers, defineStage } from '../../doc/doc.js';
import { tiesBetween, type Family, holdersOf } from '../../doc/family.js';
import type { Feeling } from '../../doc/feeling.js';
import { chapterOf, type Finding, proposedBy } from '../../doc/finding.js';
import type { Meeting } from '../../doc/meeting.js';
import { pairKey, type Person } from '../../doc/person.js';
import { findingsOf } from './bond-findings.js';
import { readCourtship } from './courtship.js';
import { inferEnmity, inferFriendship } from './friends-and-enemies.js';
import { inferGoodwill } from './goodwill.js';
import { findMatches } from './matches.js';
import { notesOn, withNotes } from './notes.js';

const MAY_COURT = /^(?:SPOUSE|COUSIN|IN_LAW)$/;
const ATTITUDE_OF_TIE: Partial<Record<Tie, number>> = {
  FRIEND: 4,
  LOVER: 5,
  ADMIRER: 4,
  ENEMY: 1,
  RIVAL: 2,
};

/** Decides what each pair are to each other, and returns all findings, the feelings included. */
function readPairs({
  text,
  roles: { family, socialBonds },
  workBonds,
  meetings,
  feelings,
}: Pick<Layers, 'text' | 'roles' | 'workBonds' | 'meetings' | 'feelings'>): Finding[] {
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
  return [...pairs].flatMap((pair) =>
    readPair(
      family,
      bondsByPair.get(pair) ?? [],
      feelingsByPair.get(pair) ?? [],
      meetings.get(pair) ?? [],
      matches.get(pair),
    ),
  );
}

function readPair(
  family: Family,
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
  const findings = kept.flatMap(findingsOf).map(withAttitude);
  const wedding = findings.find(({ tie }) => tie === 'SPOUSE');
  const felt = feelings.map(({ finding }) => finding);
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
  const noted = withNotes(findings.map(withEndings), notesOn(meetings, findings, feelings));
  return [...noted, ...proposedBy('goodwill', inferGoodwill(findings, meetings))];
}

/** They have a spouse or a child, so their tenderness is less likely to be a courtship. */
function isSettled(person: Person, family: Family, besides?: Person): boolean {
  return (['SPOUSE', 'CHILD', 'WARD'] as const).some((tie) =>
    holdersOf(family, person, { tie, gender: undefined }).some((one) => one !== besides),
  );
}

function withAttitude(finding: Finding): Finding {
  const attitude =
    finding.tie && !finding.ends?.includes(finding.tie) && ATTITUDE_OF_TIE[finding.tie];
  return attitude ? { ...finding, attitude, mutual: finding.tie !== 'ADMIRER' } : finding;
}

function withEndings(finding: Finding): Finding {
  const ends = finding.tie && OUTGROWN_BY[finding.tie];
  return ends ? { ...finding, ends: [...(finding.ends ?? []), ...ends] } : finding;
}

export const pairsStage = defineStage({
  name: 'pairs',
  requires: ['text', 'roles', 'workBonds', 'meetings', 'feelings'],
  assigns: ['findings'],
  run: (doc) => ({ findings: readPairs(doc) }),
});
