import type { Step } from './finding.js';
import type { Person } from './person.js';
import type { Role } from './role.js';

/** A passage that gives one person a role towards another: the holder is the owner's sister. */
export interface Statement extends Step {
  /** The id of the rule that proposed it, which is set as its stage collects it. */
  readonly rule?: string;
  readonly holder: Person;
  readonly owner: Person;
  readonly role: Role;
  /** How often such a passage is right, from 0 to 1. */
  readonly strength: number;
}

/** The chance that at least one of several independent signs is right. */
export function combine(strengths: readonly number[]): number {
  return 1 - strengths.reduce((doubt, strength) => doubt * (1 - strength), 1);
}

/** It rests on no pronoun and no guess at a speaker. */
export function namesBoth({ cited }: Statement): boolean {
  return (
    cited.length > 2 &&
    cited.every(({ pos, word, speech }) => pos !== 'PRON' || (word === 'my' && !speech))
  );
}

/** Misreadings pile up in a long book, so only the strongest few statements count. */
export function strongest(statements: readonly Statement[]): number[] {
  return statements
    .map(({ strength }) => strength)
    .sort((a, b) => b - a)
    .slice(0, 5);
}
