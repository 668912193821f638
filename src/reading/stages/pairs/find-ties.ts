import { groupBy } from '../../../platform/collections.js';
import { isKin, OUTGROWN_BY, type Tie } from '../../../domain/ties.js';
import { pairKey, type Person } from '../../doc/person.js';
import { chapterOf, type Finding } from '../../doc/finding.js';
import type { Feeling } from '../../doc/feeling.js';
import { findMeetings } from '../meetings/find-meetings.js';
import type { Text } from '../../doc/text.js';
import { findingsOf, isStray, toBond, type Bond, type Case } from '../../doc/bond.js';
import type { TieEvidence } from '../roles/evidence.js';
import type { FamilyTree } from '../../doc/family-tree.js';
import { strengthOfHint } from '../roles/hints.js';
import { readCourtship } from './courtship.js';
import { inferEnmity, inferFriendship } from './friends-and-enemies.js';
import { inferGoodwill } from './goodwill.js';
import { findMatches } from './matches.js';
import { notesOn, withNotes } from './notes.js';
import { combine, strongest } from '../../doc/statement.js';
import { inferWorkingTies } from '../work/occupations.js';

const BELIEVABLE = 0.5;
const MAY_COURT = /^(?:SPOUSE|COUSIN|IN_LAW)$/;
const ATTITUDE_OF_TIE: Partial<Record<Tie, number>> = {
  FRIEND: 4,
  LOVER: 5,
  ADMIRER: 4,
  ENEMY: 1,
  RIVAL: 2,
};

/** Decides what each pair are to each other, and returns all findings, the feelings included. */
export function findTies(
  text: Text,
  { cases, phrases, family }: TieEvidence,
  feelings: readonly Feeling[],
): Finding[] {
  const meetings = findMeetings(text);
  const bonds = [
    ...family.bonds,
    ...cases.flatMap(socialBond),
    ...inferWorkingTies(text, phrases, meetings),
  ];
  const bondsByPair = groupBy(bonds, ({ holder, owner }) => pairKey(holder, owner));
  const feelingsByPair = groupBy(feelings, ({ finding }) =>
    pairKey(finding.source, finding.target),
  );
  const matches = findMatches(
    text,
    (man, woman) =>
      family.between(man, woman).every((tie) => MAY_COURT.test(tie)) &&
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

function socialBond(one: Case): Bond[] {
  if (isKin(one.tie)) return [];
  const hinted = one.hints.map((hint) => strengthOfHint(hint));
  const confidence = combine([...strongest(one.statements), ...hinted]);
  return confidence >= BELIEVABLE && !isStray(one, hinted) ? [toBond(one, confidence)] : [];
}

function readPair(
  family: FamilyTree,
  bonds: readonly Bond[],
  feelings: readonly Feeling[],
  meetings: readonly Finding[],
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
  if (match && !isToldOutright) findings.push(match);
  if (!findings.some(({ tie }) => tie && tie !== 'ACQUAINTANCE')) {
    const inferred = [...inferFriendship(feelings, meetings), ...inferEnmity(feelings)];
    findings.push(...inferred.map(withAttitude));
  }
  const noted = withNotes(findings.map(withEndings), notesOn(meetings, findings, feelings));
  return [...noted, ...inferGoodwill(findings, meetings)];
}

/** They have a spouse or a child, so their tenderness is less likely to be a courtship. */
function isSettled(person: Person, family: FamilyTree, besides?: Person): boolean {
  return (['SPOUSE', 'CHILD', 'WARD'] as const).some((tie) =>
    family.holders(person, { tie, gender: undefined }).some((one) => one !== besides),
  );
}

function withAttitude(finding: Finding): Finding {
  const attitude = finding.tie && ATTITUDE_OF_TIE[finding.tie];
  return attitude ? { ...finding, attitude, mutual: finding.tie !== 'ADMIRER' } : finding;
}

function withEndings(finding: Finding): Finding {
  const ends = finding.tie && OUTGROWN_BY[finding.tie];
  return ends ? { ...finding, ends } : finding;
}
