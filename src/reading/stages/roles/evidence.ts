import { type Roles, defineStage } from '../../doc/doc.js';
import { proposedBy } from '../../doc/finding.js';
import type { EarlyFamily } from '../../doc/family.js';
import { firstChapterOf, type Person } from '../../doc/person.js';
import { namesBoth } from '../../doc/statement.js';
import type { Text } from '../../doc/text.js';
import { gatherCases, socialBond } from './cases.js';
import { buildFamily } from './build-family.js';
import { findHints } from './hints.js';
import { inferHouseholds } from './households.js';
import { chanceOfKin, findOpenCases } from './kin-classifier.js';
import { weighKin } from './kin.js';
import { isNamedLikeAStranger } from './naming.js';
import { findAddresses } from './statements/address.js';
import { findListedTies } from './statements/cast-list-ties.js';
import { findChainedTies } from './statements/chains.js';
import { findCouples } from './statements/couples.js';
import { findRolePhrases, statementsOf } from './statements/role-phrases.js';
import { findSetPhrases } from './statements/set-phrases.js';
import { findTurnTies } from './statements/turn-ties.js';

/** All that the book's words for roles say about who is what to whom. */
function gatherTieEvidence(text: Text, people: readonly Person[]): Roles {
  const phrases = findRolePhrases(text).filter(
    ({ noun }) => !text.isPlay || noun.sentence.chapter > 0,
  );
  const statements = Object.entries({
    'cast-list': findListedTies(text),
    'role-phrase': statementsOf(phrases),
    'chained-roles': findChainedTies(phrases),
    address: findAddresses(text),
    'set-phrase': findSetPhrases(text),
    couple: findCouples(text, people),
    'turn-taking': findTurnTies(text, phrases),
  }).flatMap(([rule, found]) => proposedBy(rule, found));
  const cases = gatherCases(statements, findHints(text, phrases, people));
  const openCases = findOpenCases(text, phrases, cases);
  const chances = new Map(openCases.map(({ original, signs }) => [original, chanceOfKin(signs)]));
  const candidates = [...weighKin(cases, chances), ...inferHouseholds(text, people)].filter(
    ({ bond }) => bond.statements.some(namesBoth) || !isNamedLikeAStranger(bond),
  );
  return {
    phrases,
    cases,
    family: buildFamily(candidates),
    socialBonds: cases.flatMap(socialBond),
  };
}

export const rolesStage = defineStage({
  name: 'roles',
  requires: ['text', 'cast', 'pronouns'],
  assigns: ['roles'],
  run: ({ text, cast }) => ({ roles: gatherTieEvidence(text, cast) }),
});

export const relativesStage = defineStage({
  name: 'relatives',
  requires: ['roles'],
  assigns: ['relatives'],
  run: ({ roles }) => ({ relatives: roles.family }),
});

/** The text is read again each time that it has grown by this much, so that the cost stays a few readings. */
const GROWTH = 1.35;

/** The family as a reader could draw it from the first chapters alone, the earliest first. */
function earlyFamilies(text: Text, cast: readonly Person[]): EarlyFamily[] {
  const families: EarlyFamily[] = [];
  let read = 0;
  for (const [index, { chapter, paragraph }] of text.sentences.entries()) {
    const endsChapter = text.sentences[index + 1]?.chapter !== chapter;
    if (!endsChapter || index < read * GROWTH || index * GROWTH > text.sentences.length) continue;
    read = index;
    const soFar = {
      ...text,
      sentences: text.sentences.slice(0, index + 1),
      paragraphs: text.paragraphs.slice(0, paragraph.index + 1),
    };
    const known = cast.filter((person) => firstChapterOf(person) <= chapter);
    families.push({ chapter, bonds: gatherTieEvidence(soFar, known).family.bonds });
  }
  return families;
}

export const earlyFamiliesStage = defineStage({
  name: 'early-families',
  requires: ['text', 'cast', 'referents'],
  assigns: ['earlyFamilies'],
  run: ({ text, cast }) => ({ earlyFamilies: earlyFamilies(text, cast) }),
});
