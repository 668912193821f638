import { isKin, type Tie } from '../../../domain/ties.js';
import { pairKey, type Person } from '../cast/person.js';
import { chapterOf, type Finding } from '../claims/finding.js';
import type { Feeling } from '../feelings/feeling.js';
import type { Text } from '../text/model.js';
import { groupBy, maxBy, sumBy } from '../text/tally.js';
import { findingsOf, isStray, toBond, type Bond, type Case } from './bond.js';
import type { TieEvidence } from './evidence.js';
import type { FamilyTree } from './family-tree.js';
import { strengthOfHint } from './kin.js';
import { FAINT, findMeetings } from './meetings.js';
import { inferWorkingTies } from './occupations.js';
import { readCourtship } from './romance.js';
import { inferEnmity, inferFriendship } from './standing.js';
import { combine, strongest } from './statement.js';

const BELIEVABLE = 0.5;
/** A pair's meetings are noted again only after this many chapters with nothing else to show. */
const CHAPTERS_BETWEEN_NOTES = 4;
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
  const pairs = new Set([...bondsByPair.keys(), ...feelingsByPair.keys(), ...meetings.keys()]);
  return [...pairs].flatMap((pair) =>
    readPair(
      family,
      bondsByPair.get(pair) ?? [],
      feelingsByPair.get(pair) ?? [],
      meetings.get(pair) ?? [],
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
): Finding[] {
  const kin = bonds.filter(({ tie }) => isKin(tie));
  const mayCourt = kin.every(({ tie }) => /^(?:SPOUSE|COUSIN|IN_LAW)$/.test(tie));
  // A sister called "my friend" is still a sister.
  const kept = bonds.filter(
    ({ tie }) => isKin(tie) || kin.length === 0 || (tie === 'LOVER' && mayCourt),
  );
  const findings = kept.flatMap(findingsOf).map(withAttitude);
  const wedding = findings.find(({ tie }) => tie === 'SPOUSE');
  const isUnlikely =
    !wedding &&
    feelings
      .slice(0, 1)
      .some(({ finding }) =>
        [finding.source, finding.target].some((one) => isSettled(one, family)),
      );
  findings.push(
    ...(mayCourt
      ? readCourtship(feelings, isUnlikely, wedding && chapterOf(wedding))
      : feelings.map(({ finding }) => finding)),
  );
  if (!findings.some(({ tie }) => tie && tie !== 'ACQUAINTANCE')) {
    findings.push(
      ...[...inferFriendship(feelings, meetings), ...inferEnmity(feelings)].map(withAttitude),
    );
  }
  return withNotes(findings.map(withEndings), notesOn(meetings, findings, feelings));
}

/** They have a spouse or a child, so their tenderness is less likely to be a courtship. */
function isSettled(person: Person, family: FamilyTree): boolean {
  return (['SPOUSE', 'CHILD', 'WARD'] as const).some(
    (tie) => family.holders(person, { tie, gender: undefined }).length > 0,
  );
}

function withAttitude(finding: Finding): Finding {
  const attitude = finding.tie && ATTITUDE_OF_TIE[finding.tie];
  return attitude ? { ...finding, attitude, mutual: finding.tie !== 'ADMIRER' } : finding;
}

function withEndings(finding: Finding): Finding {
  if (finding.tie === 'SPOUSE')
    return { ...finding, ends: ['LOVER', 'ADMIRER', 'ADMIRED', 'FRIEND'] };
  return finding.tie === 'LOVER' ? { ...finding, ends: ['ADMIRER', 'ADMIRED', 'FRIEND'] } : finding;
}

/** A note on a sentence that is already quoted only lends it its tie. */
function withNotes(findings: readonly Finding[], notes: readonly Finding[]): Finding[] {
  const bySentence = new Map(notes.map((note) => [note.cited[0].sentence, note]));
  const merged = findings.map((finding) => {
    const { sentence } = finding.cited[0];
    const tie = finding.tie ?? bySentence.get(sentence)?.tie;
    bySentence.delete(sentence);
    return { ...finding, tie };
  });
  return [...merged, ...bySentence.values()];
}

/** The best of a chapter's meetings, for the chapters in which the pair would otherwise vanish. */
function notesOn(
  meetings: readonly Finding[],
  findings: readonly Finding[],
  feelings: readonly Feeling[],
): Finding[] {
  const shown = findings.map(chapterOf);
  const tiedIn = Math.min(...findings.filter(({ tie }) => tie).map(chapterOf));
  const isSure =
    sumBy(meetings, ({ confidence }) => confidence) >= BELIEVABLE || feelings.length > 0;
  const isOnlyFaint = meetings.every(({ confidence }) => confidence <= FAINT);
  const notes: Finding[] = [];
  for (const [chapter, met] of groupBy(isSure ? meetings : [], chapterOf)) {
    const best = maxBy(met, ({ confidence }) => confidence) as Finding;
    const isFirst =
      notes.length === 0 && chapter < tiedIn && (best.confidence > FAINT || isOnlyFaint);
    const isDue =
      best.confidence > 0.5 &&
      !shown.some((other) => other <= chapter && chapter - other < CHAPTERS_BETWEEN_NOTES);
    if (!isFirst && !isDue) continue;
    notes.push(isFirst ? { ...best, tie: 'ACQUAINTANCE' } : best);
    shown.push(chapter);
  }
  return notes;
}
