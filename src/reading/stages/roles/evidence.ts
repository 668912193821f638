import type { Person } from '../../doc/person.js';
import type { Text } from '../../doc/text.js';
import { gatherCases, STANDS_ALONE, type Case } from '../../doc/bond.js';
import { FamilyTree } from '../../doc/family-tree.js';
import { findHints } from './hints.js';
import { inferHouseholds } from './households.js';
import { chanceOfKin, findOpenCases, type OpenCase } from './kin-classifier.js';
import { weighKin } from './kin.js';
import { isNamedLikeAStranger } from './naming.js';
import { findAddresses } from './statements/address.js';
import { findListedTies } from './statements/cast-list-ties.js';
import { findChainedTies } from './statements/chains.js';
import { findCouples } from './statements/couples.js';
import { findRolePhrases, statementsOf, type RolePhrase } from './statements/role-phrases.js';
import { findSetPhrases } from './statements/set-phrases.js';
import { namesBoth } from '../../doc/statement.js';
import { findTurnTies } from './statements/turn-ties.js';

export interface TieEvidence {
  readonly phrases: readonly RolePhrase[];
  readonly cases: readonly Case[];
  readonly openCases: readonly OpenCase[];
  readonly family: FamilyTree;
}

/** All that the book's words for roles say about who is what to whom. */
export function gatherTieEvidence(text: Text, people: readonly Person[]): TieEvidence {
  const listed = findListedTies(text);
  const phrases = findRolePhrases(text).filter(
    ({ noun }) => !text.isPlay || noun.sentence.chapter > 0,
  );
  const statements = [
    ...listed,
    ...statementsOf(phrases),
    ...findChainedTies(phrases),
    ...findAddresses(text),
    ...findSetPhrases(text),
    ...findCouples(text, people),
    ...findTurnTies(text, phrases),
  ];
  const cases = gatherCases(statements, findHints(text, phrases, people));
  const openCases = findOpenCases(text, phrases, cases);
  const chances = new Map(openCases.map(({ original, signs }) => [original, chanceOfKin(signs)]));
  const candidates = [...weighKin(cases, chances), ...inferHouseholds(text, people)].filter(
    ({ bond }) => bond.statements.some(namesBoth) || !isNamedLikeAStranger(bond),
  );
  return { phrases, cases, openCases, family: new FamilyTree(candidates) };
}

/** Someone plainly called a father is a man, though no title or pronoun said so. */
export function learnGenders(cases: readonly Case[]): void {
  const statements = cases.flatMap((one) => one.statements).sort((a, b) => b.strength - a.strength);
  for (const { holder, role, strength } of statements) {
    if (strength >= STANDS_ALONE) holder.gender ??= role.gender;
  }
}
