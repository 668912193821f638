import { type Case, STANDS_ALONE } from '../../doc/bond.js';

/** Someone plainly called a father is a man, though no title or pronoun said so. */
export function learnGenders(cases: readonly Case[]): void {
  const statements = cases.flatMap((one) => one.statements).sort((a, b) => b.strength - a.strength);
  for (const { holder, role, strength } of statements) {
    if (strength >= STANDS_ALONE) holder.gender ??= role.gender;
  }
}
