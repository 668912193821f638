import { gendersAgree, type Gender, type Person } from '../cast/person.js';
import { tell, type Step } from '../claims/finding.js';
import { isPossessive } from '../text/grammar.js';
import { wordBeside, type Text, type Token } from '../text/model.js';
import { entry, groupBy, Tally } from '../text/tally.js';
import type { RolePhrase } from './role-phrases.js';
import { roleOf, type Role } from './roles.js';

/** Someone who keeps being the one at hand when the text says "her father". */
export interface Hint {
  readonly holder: Person;
  readonly owner: Person;
  readonly role: Role;
  /** The clearest such passages, the earliest first. */
  readonly steps: readonly Step[];
  readonly hits: number;
  /** Of the times that the phrase has anyone at hand. */
  readonly share: number;
  /** Standard deviations above how often the holder is at hand anyway. */
  readonly surprise: number;
}

const SENTENCES_IN_REACH = 2;
const BASELINE_SAMPLE = 250;

export function findHints(text: Text, phrases: readonly RolePhrase[]): Hint[] {
  const open = phrases.filter(
    ({ noun, owner, holders }) => owner?.person && holders.length === 0 && roleOf(noun),
  );
  const baselines = new Map<string, Tally<Person>>();
  const byOwnerAndRole = groupBy(open, ({ owner, role }) => `${owner?.person?.id} ${role.word}`);
  return [...byOwnerAndRole.values()].flatMap((same) => {
    const { role, owner: { person: owner } = {} } = same[0] as RolePhrase;
    if (!owner) return [];
    const usual = entry(baselines, `${owner.id} ${role.gender}`, () =>
      usualCompany(text, owner, role.gender),
    );
    const sightings = same.flatMap((phrase) => {
      const named = atHand(text, phrase.noun, owner, role.gender);
      return named ? [{ ...phrase, named }] : [];
    });
    return [...groupBy(sightings, ({ named }) => named.person as Person)].map(([holder, seen]) => {
      const fair = seen.filter(({ noun, named }) => !areTwo(noun, named));
      const hits = fair.length - (seen.length - fair.length);
      const rate = (usual.of(holder) + 0.5) / (usual.total + 5);
      const expected = rate * sightings.length;
      const clear = fair.filter(({ noun, named, owner }) => owner?.sure && gap(noun, named) <= 1);
      const steps = (clear.length > 0 ? clear : fair)
        .slice(0, 2)
        .map(({ noun, named, owner: whose }) => ({
          cited: [noun, named, whose as Token] as const,
          reason: tell`${owner}'s ${role.word} is spoken of where ${holder} is the one at hand.`,
        }));
      const surprise = (hits - expected) / Math.sqrt(expected * (1 - rate) + 0.25);
      return { holder, owner, role, steps, hits, share: hits / sightings.length, surprise };
    });
  });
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
      if (word.speech?.speaker === person) continue;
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
