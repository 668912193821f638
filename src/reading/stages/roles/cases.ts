import { inverseTie, isKin } from '../../../domain/ties.js';
import { groupBy } from '../../../platform/collections.js';
import { type Bond, type Case, STANDS_ALONE } from '../../doc/bond.js';
import { inReadingOrder, onePerSentence, type Step } from '../../doc/finding.js';
import { pairKey } from '../../doc/person.js';
import type { Hint } from '../../doc/role.js';
import { combine, namesBoth, type Statement, strongest } from '../../doc/statement.js';
import { strengthOfHint } from './hints.js';

/** A family tie that may yet give way to a weightier one. */
export interface Candidate {
  readonly bond: Bond;
  readonly weight: number;
}

const BELIEVABLE_OUTSIDE_FAMILY = 0.5;
const MENTIONS_OF_A_MAIN_CHARACTER = 80;
const STRENGTH_OF_A_CLEAR_PRONOUN = 0.66;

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

/** The bond of a case that is not one of kin, if it is believable. */
export function socialBond(one: Case): Bond[] {
  if (isKin(one.tie)) return [];
  const hinted = one.hints.map((hint) => strengthOfHint(hint));
  const confidence = combine([...strongest(one.statements), ...hinted]);
  return confidence >= BELIEVABLE_OUTSIDE_FAMILY && !isStray(one, hinted)
    ? [toBond(one, confidence)]
    : [];
}
