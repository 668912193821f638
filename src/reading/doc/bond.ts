import { inverseTie, type Tie } from '../../domain/ties.js';
import { chapterOf, type Step, type Wording } from './finding.js';
import type { Person } from './person.js';
import type { Hint } from './role.js';
import type { Statement } from './statement.js';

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

export function reversed(bond: Bond): Bond {
  return { ...bond, holder: bond.owner, owner: bond.holder, tie: inverseTie(bond.tie) };
}

/** The earliest reasons to believe a bond, for an inference that builds on it. */
export function groundsOf(bond: Bond): readonly Step[] {
  const [stated] = bond.statements;
  return stated && !isInferredEarlier(bond) ? [stated] : bond.steps;
}

export function isInferredEarlier({ statements: [stated], steps }: Bond): boolean {
  return (
    steps.length > 1 && (!stated || steps.every((step) => chapterOf(step) < chapterOf(stated)))
  );
}
