import { groupBy } from '../../../platform/collections.js';
import { maxBy } from '../../doc/collections.js';
import { gendersAgree, type Person } from '../../doc/person.js';
import { beside, wordBeside, type Text, type Token } from '../../doc/text.js';
import { words } from '../../doc/words.js';
import { compareCompany, type Tags } from '../../english/company.js';
import { genderOfDescription } from '../../english/descriptions.js';
import { roleOf } from '../../english/roles.js';
import { isSpeechVerb } from '../../english/speech-tags.js';
import { titleOf } from '../../english/titles.js';
import { voteOnGender } from './forms.js';

const NOT_A_NAME =
  words(`reply answer response rejoinder voice other latter former first second third
  one two rest letter note sign text message paper stranger newcomer visitor guest figure speaker`);
/** These could be said of anyone, so they name only someone who speaks more than all the named. */
const LOOSE = words('man woman boy girl child lady gentleman fellow lad');
const WORK = /^(?:EMPLOYEE|PROVIDER|MENTOR|CLIENT)$/;
const MIN_SPEECHES = 3;
/** A named person who is this often near, and this seldom clashes, may be the one described. */
const [NEAR_ENOUGH, SELDOM_CLASHES] = [0.3, 0.2];

/** Makes people of speakers who go by a description alone, such as "the ferryman". */
export function findDescribed(text: Text, named: readonly Person[], tags: Tags): Person[] {
  const spoken = groupBy([...tags.values()].filter(isSpeaker), phraseOf);
  const speeches = groupBy(
    [...tags.values()].filter(({ person }) => person),
    ({ person }) => person,
  );
  const most = maxBy([...speeches.values()], ({ length }) => length)?.length ?? 0;
  const nouns = text.sentences.flatMap(({ tokens }) => tokens.filter(({ pos }) => pos === 'NOUN'));
  const uses = groupBy(
    nouns.filter((noun) => spoken.has(phraseOf(noun))),
    phraseOf,
  );
  const people: Person[] = [];
  for (const [phrase, said] of spoken) {
    const isLoose = LOOSE.has(phrase.split(' ').at(-1) ?? '');
    const least = isLoose
      ? Math.max(MIN_SPEECHES, most / (phrase.includes(' ') ? 4 : 1))
      : MIN_SPEECHES;
    if (!phrase || said.length < least) continue;
    // Elsewhere in the book, "the waiter" is likely another waiter.
    const chapters = new Set(said.map(({ sentence }) => sentence.chapter));
    const mentions = (uses.get(phrase) ?? []).filter(({ sentence }) =>
      chapters.has(sentence.chapter),
    );
    const person = toPerson(phrase, mentions, `d${people.length + 1}`);
    if (uses.get(phrase)?.some(isApposed) || named.some((other) => mayBe(person, other, tags)))
      continue;
    const name = {
      display: `The ${phrase}`,
      key: phrase,
      title: undefined,
      gender: person.gender,
      parts: [],
    };
    for (const token of mentions) Object.assign(token, { name, person, sure: true });
    people.push(person);
  }
  return people;
}

function isSpeaker(token: Token): boolean {
  if (token.name || token.pos !== 'NOUN' || token.word !== token.lemma) return false;
  const role = roleOf(token);
  if (NOT_A_NAME.has(token.word) || (role && !WORK.test(role.tie))) return false;
  return token.sentence.tokens.some(
    (verb) => Math.abs(verb.index - token.index) <= 3 && isSpeechVerb(verb),
  );
}

/** "ferryman" or "old man", after "the". Empty for any other phrase. */
function phraseOf(noun: Token): string {
  const [before, after] = [beside(noun, -1), beside(noun, 1)];
  if (after?.word === 'of' || (after?.pos === 'NOUN' && !isSpeechVerb(after))) return '';
  if (before?.word === 'the') return noun.word;
  const isQualified = before?.pos === 'ADJ' && wordBeside(noun, -2) === 'the';
  return isQualified && LOOSE.has(noun.word) ? `${before.word} ${noun.word}` : '';
}

/** "Pell, the ferryman", "the ferryman, Pell" and "Pell was the ferryman" give him a name. */
function isApposed(noun: Token): boolean {
  const article = wordBeside(noun, -1) === 'the' ? -1 : -2;
  const link = wordBeside(noun, article - 1);
  const before = beside(noun, /^(?:,|was|is)$/.test(link) ? article - 2 : article - 1);
  const after = beside(noun, wordBeside(noun, 1) === ',' ? 2 : 1);
  return [before, after].some((token) => token?.person && token.speech === noun.speech);
}

function mayBe({ gender, mentions }: Person, other: Person, tags: Tags): boolean {
  if (other.titles.has(titleOf(mentions[0]?.word ?? '') ?? '')) return true;
  if (!gendersAgree(gender, other.gender) || other.mentions.length < MIN_SPEECHES) return false;
  const narrated = other.mentions.filter(({ speech }) => !speech);
  return (
    narrated.length >= MIN_SPEECHES &&
    compareCompany(mentions, narrated, tags).nearness >= NEAR_ENOUGH &&
    compareCompany(mentions, other.mentions, tags).clashRate < SELDOM_CLASHES
  );
}

function toPerson(phrase: string, mentions: Token[], id: string): Person {
  const first = mentions[0] as Token;
  return {
    id,
    gender: genderOfDescription(first) ?? voteOnGender(undefined, mentions),
    names: [{ name: `The ${phrase}`, revealedIn: first.sentence.chapter }],
    mentions,
    titles: new Set(),
    surnames: [],
    givenNames: new Set(),
    isKnown: false,
  };
}
