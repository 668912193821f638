import { getOrCreate, groupBy } from '../../../platform/collections.js';
import { Tally } from '../../doc/collections.js';
import { tell, type Step } from '../../doc/finding.js';
import {
  gendersAgree,
  isElder,
  shareASurname,
  type Gender,
  type Person,
} from '../../doc/person.js';
import type { Hint, RolePhrase } from '../../doc/role.js';
import { wordBeside, type Text, type Token } from '../../doc/text.js';
import { moodAt } from '../../english/clauses.js';
import { isPossessive } from '../../english/grammar.js';
import { roleOf } from '../../english/roles.js';

type Sighting = RolePhrase & { readonly named: Token };

const SENTENCES_IN_REACH = 2;
const BASELINE_SAMPLE = 250;

export function findHints(
  text: Text,
  phrases: readonly RolePhrase[],
  people: readonly Person[],
): Hint[] {
  const open = phrases.filter(
    ({ noun, owner, holders }) => owner?.person && holders.length === 0 && !isProspect(noun),
  );
  const baselines = new Map<string, Tally<Person>>();
  const byOwnerAndRole = groupBy(open, ({ owner, role }) => `${owner?.person?.id} ${role.word}`);
  return [...byOwnerAndRole.values()].flatMap((same) => {
    const { role, owner: whose } = same[0] as RolePhrase;
    const owner = whose?.person as Person;
    const usual = getOrCreate(baselines, `${owner.id} ${role.gender}`, () =>
      usualCompany(text, owner, role.gender),
    );
    const sightings = same.flatMap((phrase) => {
      const named = roleOf(phrase.noun) && atHand(text, phrase.noun, owner, role.gender);
      return named ? [{ ...phrase, named }] : [];
    });
    const byHolder = groupBy(sightings, ({ named }) => named.person as Person);
    // Someone of the same surname is a candidate even if never at hand.
    const namesakes = people.filter(
      (one) =>
        one !== owner &&
        shareASurname(one, owner) &&
        (!role.gender ||
          one.gender === role.gender ||
          (!one.gender && isElder(one) && role.tie === 'PARENT')) &&
        shareAChapter(one, owner),
    );
    const uses = same.filter((phrase) => phrase.owner?.sure);
    return [...new Set([...byHolder.keys(), ...namesakes])].map((holder): Hint => {
      const seen = byHolder.get(holder) ?? [];
      const fair = seen.filter(({ noun, named }) => !areTwo(noun, named));
      const hits = fair.length - (seen.length - fair.length);
      const rate = (usual.of(holder) + 0.5) / (usual.total + 5);
      const expected = rate * sightings.length;
      const surprise = (hits - expected) / Math.sqrt(expected * (1 - rate) + 0.25);
      const steps = stepsFor(holder, owner, fair, uses);
      return {
        holder,
        owner,
        role,
        steps,
        uses: uses.length,
        hits,
        share: hits / Math.max(1, sightings.length),
        surprise,
      };
    });
  });
}

function stepsFor(
  holder: Person,
  owner: Person,
  seen: readonly Sighting[],
  uses: readonly RolePhrase[],
): Step[] {
  const clear = seen.filter(
    ({ noun, named, owner: whose }) => whose?.sure && gap(noun, named) <= 1,
  );
  const near = clear.slice(0, 2).map(({ noun, named, role, owner: whose }) => ({
    cited: [noun, named, whose as Token] as const,
    reason: tell`${owner}'s ${role.word} is spoken of where ${holder} is the one at hand.`,
  }));
  const anywhere = uses.slice(0, 1).map(({ noun, role, owner: whose }) => ({
    cited: [noun, whose as Token] as const,
    reason: tell`${owner} has a ${role.word}, who is not named here.`,
  }));
  return near.length > 0 ? near : anywhere;
}

/** "To be his wife" speaks of a wife that he does not have. */
function isProspect(noun: Token): boolean {
  if (roleOf(noun)?.tie !== 'SPOUSE') return false;
  const lead = noun.sentence.tokens.slice(Math.max(0, noun.index - 4), noun.index);
  return (
    moodAt(noun) !== 'asserted' ||
    lead.some(({ lemma }) => /^(?:be|become|make|as|for)$/.test(lemma))
  );
}

function shareAChapter(a: Person, b: Person): boolean {
  const chapters = new Set(a.mentions.map(({ sentence }) => sentence.chapter));
  return b.mentions.some(({ sentence }) => chapters.has(sentence.chapter));
}

function gap(a: Token, b: Token): number {
  return Math.abs(a.sentence.index - b.sentence.index);
}

/** The nearest name that could mean the same person as this word. */
function atHand(
  { sentences }: Text,
  word: Token,
  owner: Person,
  gender: Gender | undefined,
): Token | undefined {
  const { index, chapter } = word.sentence;
  let [nearest, least]: [Token | undefined, number] = [undefined, Infinity];
  for (const sentence of sentences.slice(
    Math.max(0, index - SENTENCES_IN_REACH),
    index + SENTENCES_IN_REACH + 1,
  )) {
    for (const token of sentence.chapter === chapter ? sentence.tokens : []) {
      const { name, person } = token;
      if (!name || !person || person === owner || !gendersAgree(gender, person.gender)) continue;
      // Neither the one who says "my father" nor the one who hears it is that father.
      const { speaker, addressee, addresseeIsSure } = word.speech ?? {};
      if (speaker === person || (addressee === person && addresseeIsSure)) continue;
      const distance = Math.abs(token.start - word.start) * (token.start > word.start ? 1.3 : 1);
      if (distance < least) [nearest, least] = [token, distance];
    }
  }
  return nearest;
}

/** "Her father and Hugh" are two people, and so are the two in "Hugh thanked her father". */
function areTwo(noun: Token, named: Token): boolean {
  if (noun.sentence !== named.sentence) return false;
  const [first, last] = noun.index < named.index ? [noun, named] : [named, noun];
  const between = noun.sentence.tokens.slice(first.index + 1, last.index);
  if (between.length <= 3 && /^(?:and|or|nor)$/.test(wordBeside(first, 1))) return true;
  return (
    between.length <= 5 &&
    !isPossessive(first) &&
    !between.some(({ word }) => /^[,;:—"]$/.test(word))
  );
}

function usualCompany(text: Text, { mentions }: Person, gender: Gender | undefined): Tally<Person> {
  const company = new Tally<Person>();
  const stride = Math.ceil(mentions.length / BASELINE_SAMPLE);
  for (const mention of mentions.filter((_, i) => i % stride === 0)) {
    const other = mention.person && atHand(text, mention, mention.person, gender)?.person;
    if (other) company.add(other);
  }
  return company;
}

/** A shared surname proves nothing alone, but it lowers the bar for a hint. */
export function strengthOfHint(
  { holder, uses, hits, share, surprise, role }: Hint,
  isHousehold = false,
  isOpen = false,
): number {
  if (isHousehold) {
    if (hits >= 2 && surprise >= 1.5) return 0.85;
    if (hits >= 2 && (share >= 0.2 || surprise >= 0)) return 0.7;
    if (role.tie === 'SPOUSE') return hits > 0 || uses >= 2 ? 0.4 : 0.2;
    if (role.word === 'child') return 0.2;
    if (share >= 0.3 && surprise > 0.5) return 0.6;
    // One has a single father, but a namesake need not be the sister who is spoken of.
    return uses < 3 ? 0.35 : /^(?:GRAND)?PARENT$/.test(role.tie) ? 0.6 : 0.45;
  }
  if (hits >= 4 && surprise >= 4 && share >= 0.35) return 0.75;
  if (hits >= 4 && share >= 0.4 && surprise >= 1.2 && /^(?:PARENT|SPOUSE)$/.test(role.tie)) {
    return 0.6;
  }
  // A constant companion is at hand whatever is said, so there is no surprise in it.
  if (hits >= 4 && share >= 0.5 && surprise >= 0 && role.tie === 'FRIEND') return 0.55;
  if (hits >= 3 && surprise >= 2.5 && share >= 0.3 && isOpen) return 0.6;
  if (hits < 2 || share < 0.2) return 0;
  // One has a single tutor or housekeeper, and the book seldom speaks of them in their absence.
  const isInPost = role.tie === 'MENTOR' || (role.tie === 'EMPLOYEE' && !isElder(holder));
  if (isInPost && share >= 0.5 && surprise >= 2) return 0.55;
  // One has many friends, so no single one of them stands out as a father does.
  if (role.tie === 'FRIEND' && hits >= 3 && surprise >= 1) return 0.35;
  return surprise >= 2 ? 0.35 : isOpen && surprise >= 0.5 ? 0.3 : 0;
}
