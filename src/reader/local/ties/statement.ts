import type { Person } from '../cast/person.js';
import type { Step } from '../claims/finding.js';
import type { Role } from './roles.js';

/** A passage that gives one person a role towards another: the holder is the owner's sister. */
export interface Statement extends Step {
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
