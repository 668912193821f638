import { groupBy } from '../../platform/collections.js';
import { inverseTie, type Tie } from '../../domain/ties.js';
import { pairKey, type Person } from './person.js';
import {
  basisOf,
  chapterOf,
  inferredFrom,
  inReadingOrder,
  onePerSentence,
  tell,
  type Finding,
  type Step,
  type Wording,
} from './finding.js';
import { wordFor } from '../english/roles.js';
import { capitalise } from '../english/words.js';
import type { Hint } from '../stages/roles/hints.js';
import { namesBoth, type Statement } from './statement.js';

/** A tie with all that speaks for it: the holder is the owner's `tie`. */
export interface Bond {
  readonly holder: Person;
  readonly owner: Person;
  readonly tie: Tie;
  readonly confidence: number;
  /** Passages that say so outright. */
  readonly statements: readonly Statement[];
  /** The reasons, where it is inferred. */
  readonly steps: readonly Step[];
  readonly why?: Wording;
}

/** A family tie that may yet give way to a weightier one. */
export interface Candidate {
  readonly bond: Bond;
  readonly weight: number;
}

/** Everything that bears on one tie of one pair, from either side. */
export interface Case {
  readonly holder: Person;
  readonly owner: Person;
  readonly tie: Tie;
  readonly statements: readonly Statement[];
  readonly hints: readonly Hint[];
}

/** A statement this strong can be shown as stating its tie. */
export const STANDS_ALONE = 0.5;
const MENTIONS_OF_A_MAIN_CHARACTER = 80;
const STRENGTH_OF_A_CLEAR_PRONOUN = 0.66;
const MOST_STATEMENTS_SHOWN = 3;

export function gatherCases(statements: readonly Statement[], hints: readonly Hint[]): Case[] {
  const keyOf = ({ holder, owner, role }: Statement | Hint) =>
    `${pairKey(holder, owner)} ${holder.id < owner.id ? role.tie : inverseTie(role.tie)}`;
  return [
    ...groupBy(
      [...statements, ...hints.filter(({ hits, steps }) => hits >= 0 && steps.length > 0)],
      keyOf,
    ).values(),
  ].map((all) => {
    const { holder, owner, role } = all[0] as Statement | Hint;
    return {
      holder,
      owner,
      tie: role.tie,
      statements: all.filter((one) => 'cited' in one),
      hints: all.filter((one) => 'hits' in one).sort((a, b) => b.surprise - a.surprise),
    };
  });
}

/** A tie between two main characters would be told more than once, or more clearly than this. */
export function isStray({ holder, owner, statements }: Case, hinted: readonly number[]): boolean {
  const areMain = [holder, owner].every(
    ({ mentions }) => mentions.length >= MENTIONS_OF_A_MAIN_CHARACTER,
  );
  const signs = [...statements.map(({ strength }) => strength), ...hinted].filter(
    (strength) => strength >= 0.25,
  );
  return (
    areMain &&
    signs.length < 2 &&
    statements.length > 0 &&
    !statements.some((one) => one.strength >= STRENGTH_OF_A_CLEAR_PRONOUN || namesBoth(one))
  );
}

/** A bond that shows its plain statements, or failing those, infers from what it has. */
export function toBond(
  { holder, owner, tie, statements, hints }: Case,
  confidence: number,
  extra: readonly Step[] = [],
): Bond {
  const plain = statements
    .filter(({ strength }) => strength >= STANDS_ALONE)
    .sort(inReadingOrder)
    .filter((one, i, all) => one.cited[0].sentence !== all[i - 1]?.cited[0].sentence);
  const weaker = statements
    .filter(({ strength }) => strength < STANDS_ALONE)
    .sort((a, b) => b.strength - a.strength);
  const signs = [
    ...weaker.filter(({ strength }) => strength > 0.2),
    ...hints.flatMap((hint) => hint.steps),
    ...weaker,
  ];
  const steps = onePerSentence(signs).slice(0, 2);
  return {
    holder,
    owner,
    tie,
    confidence,
    statements: plain,
    steps: steps.length > 0 ? [...steps, ...extra] : [],
  };
}

export function reversed(bond: Bond): Bond {
  return { ...bond, holder: bond.owner, owner: bond.holder, tie: inverseTie(bond.tie) };
}

/** The earliest reasons to believe a bond, for an inference that builds on it. */
export function groundsOf(bond: Bond): readonly Step[] {
  const [stated] = bond.statements;
  return stated && !isInferredEarlier(bond) ? [stated] : bond.steps;
}

function isInferredEarlier({ statements: [stated], steps }: Bond): boolean {
  return (
    steps.length > 1 && (!stated || steps.every((step) => chapterOf(step) < chapterOf(stated)))
  );
}

export function findingsOf(bond: Bond): Finding[] {
  const { holder, owner, tie, confidence, statements, steps, why } = bond;
  const stated = statements.slice(0, MOST_STATEMENTS_SHOWN).map((statement): Finding => ({
    source: statement.holder,
    target: statement.owner,
    tie: statement.role.tie,
    label: labelOf(statement.role.tie, statement.holder, statement.owner, statement.role.word),
    cited: statement.cited,
    reason: statement.reason,
    basis: basisOf(statement.cited[0]),
    confidence: Math.min(0.95, confidence),
  }));
  if (steps.length === 0 || (stated.length > 0 && !isInferredEarlier(bond))) return stated;
  const word = wordFor(tie, holder.gender);
  const inferred: Finding = {
    source: holder,
    target: owner,
    tie,
    label: `${labelOf(tie, holder, owner, word)}, by inference`,
    reason: tell`No one passage says so, but ${holder} seems to be ${owner}'s ${word}: ${why ?? 'the passages in the chain point to it'}.`,
    confidence: Math.min(0.8, confidence),
    ...inferredFrom(steps),
  };
  return [inferred, ...stated];
}

/** "Aunt and nephew", "Sisters", "Housekeeper and employer". */
function labelOf(tie: Tie, holder: Person, owner: Person, word: string): string {
  if (tie === 'SPOUSE') return 'Married couple';
  if (tie === 'IN_LAW') return 'Relatives by marriage';
  const own = /^(?:twin|sibling|child|parent)$/.test(word) ? wordFor(tie, holder.gender) : word;
  const other = wordFor(inverseTie(tie), owner.gender);
  const isAlike = own === other || (inverseTie(tie) === tie && tie !== 'SIBLING');
  if (!isAlike) return capitalise(`${own} and ${other}`);
  return tie === 'FRIEND'
    ? 'Called a friend'
    : capitalise(`${(tie === 'ACQUAINTANCE' ? own : other).replace(/y$/, 'ie')}s`);
}
