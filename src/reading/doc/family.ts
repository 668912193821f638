import type { Tie } from '../../domain/ties.js';
import { type Bond, reversed } from './bond.js';
import { gendersAgree, type Person } from './person.js';
import type { Role } from './role.js';

/** The family ties that can all be true at once. */
export interface Family {
  readonly bonds: readonly Bond[];
  /** Every believable tie, whether or not there was room for it. */
  readonly believable: readonly Bond[];
  /** Each bond from both sides. */
  readonly byHolder: ReadonlyMap<Person, readonly Bond[]>;
}

/** The family ties that the book gives if it is read only as far as that chapter. */
export interface EarlyFamily {
  readonly chapter: number;
  readonly bonds: readonly Bond[];
}

export function tiesBetween({ byHolder }: Family, holder: Person, owner: Person): Tie[] {
  return (byHolder.get(holder) ?? []).filter((bond) => bond.owner === owner).map(({ tie }) => tie);
}

/** Those who are someone's mother, say. */
export function holdersOf(
  { byHolder }: Family,
  owner: Person,
  { tie, gender }: Pick<Role, 'tie' | 'gender'>,
): Person[] {
  return (byHolder.get(owner) ?? [])
    .map(reversed)
    .filter((bond) => bond.tie === tie && gendersAgree(gender, bond.holder.gender))
    .map(({ holder }) => holder);
}
