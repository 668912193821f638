import type { BookChapter } from '../../book/book.js';
import type { CastMember, KnownCharacter, Reading } from '../../reader.js';
import { findDisclosures } from '../../stages/disclosures/disclosures.js';
import { findCast } from '../../stages/cast/find-cast.js';
import { joinIdentities } from '../../stages/identities/identities.js';
import type { Person } from '../../doc/person.js';
import { writeClaims } from '../../stages/claims/write-claims.js';
import { findFeelings } from '../../stages/feelings/find-feelings.js';
import { resolveNarration, resolvePronouns, type Relatives } from '../../stages/pronouns/resolve-pronouns.js';
import { attributeSpeech } from '../../stages/speakers/attribute-speech.js';
import { analyse } from '../../stages/tokens/analyse.js';
import type { Text } from '../../doc/text.js';
import { gatherTieEvidence, learnGenders, type TieEvidence } from '../../stages/roles/evidence.js';
import { findTies } from '../../stages/pairs/find-ties.js';

/** Reads an English book by rule, with no network. The same chapters give the same reading. */
export function readLocally(
  chapters: readonly BookChapter[],
  { known = [] }: { known?: readonly KnownCharacter[] } = {},
): Reading {
  const text = analyse(
    chapters,
    known.flatMap(({ name, aliases }) => [name, ...aliases]),
  );
  const { people, evidence } = readText(text, known);
  const feelings = findFeelings(text);
  const claims = writeClaims(text, findTies(text, evidence, feelings));
  const disclosures = findDisclosures(text);
  return { cast: people.map((person) => toCastMember(person, disclosures.get(person))), claims };
}

/**
 * Settles whom each name, pronoun and speech belongs to. The stages feed each other, so they run
 * in rounds: knowing the family tells who "her mother" is, and so who spoke.
 */
export function readText(
  text: Text,
  known: readonly KnownCharacter[],
): { people: Person[]; evidence: TieEvidence } {
  const follow = (people: readonly Person[], relatives?: Relatives) => {
    resolveNarration(text, people, relatives);
    attributeSpeech(text, relatives);
    resolvePronouns(text, people, relatives);
  };
  const named = findCast(text, known);
  follow(named);
  const first = gatherTieEvidence(text, named);
  learnGenders(first.cases);
  const people = joinIdentities(text, named, first.family);
  follow(people);
  const evidence = gatherTieEvidence(text, people);
  follow(people, (owner, role) => evidence.family.holders(owner, role));
  return { people, evidence };
}

function toCastMember({ id, names, mentions }: Person, sameAs: CastMember['sameAs']): CastMember {
  const perChapter: Record<number, number> = {};
  for (const { sentence } of mentions) {
    perChapter[sentence.chapter] = (perChapter[sentence.chapter] ?? 0) + 1;
  }
  return { id, names, mentions: perChapter, ...(sameAs && { sameAs }) };
}
