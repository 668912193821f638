import { sumBy } from '../../../platform/collections.js';
import { wordBeside, type Token } from '../../doc/text.js';
import { words } from '../../doc/words.js';
import { isFirstName } from '../../english/first-names.js';
import {
  beforePhrase,
  isCalled,
  isDeterminer,
  isPossessive,
  ownerOf,
} from '../../english/grammar.js';
import { roleOfWord } from '../../english/roles.js';
import { isEnglishWord } from '../../english/tagger.js';
import { isKinTitle } from '../../english/titles.js';
import { figuresOnce, isCity } from './brief-texts.js';
import type { Form } from './forms.js';
import { acts, PLACE_WORDS, type Usage } from './usage.js';

export const NOT_PEOPLE =
  words(`god lord heaven heavens providence christ jesus almighty devil satan nature
  fate fortune death gracious goodness christmas easter monday tuesday wednesday thursday friday
  saturday sunday january february july september october november december
  google facebook instagram whatsapp twitter mamma papa sir madam ma'am`);
const NOT_ONE_PERSON =
  /^(?:french|english|british|irish|scotch|spanish|dutch|german|american|russian|italian|austrian|indian|chinese|polish)(?:man|woman)?$/;
const HONORIFIC = /^(?:majesty|highness|excellency|honou?r|lordship|ladyship|grace|eminence)$/;
const NOT_A_NAME = /^(?:sahib|memsahib|effendi|bwana|monsieur|senor|signore)$/;
const MONTH = /^(?:april|may|june|august)$/;

/** A few uses this strong make a person of a name that no list has. */
const ENOUGH_SIGNS = 2;
/** A name used this often has had the chance to show life. */
const MANY_USES = 8;

/**
 * The forms that name people: by title, by what they do, by a model's verdict (`isLikely`), or by
 * sharing a word with one that does.
 */
export function keepPeople(
  usage: ReadonlyMap<Form, Usage>,
  commonWords: ReadonlySet<string>,
  isBrief: boolean,
  isLikely: (form: Form) => boolean = () => false,
): Form[] {
  const isPhrase = (form: Form) =>
    !form.name.title &&
    form.name.parts.length === 2 &&
    usage.get(form)?.signs === 0 &&
    commonWords.has(form.name.parts[0] ?? '') &&
    commonWords.has(form.name.parts.at(-1) ?? '');
  const possible = [...usage.keys()].filter(
    (form) => couldBePerson(form, usage.get(form) as Usage) && !isPhrase(form),
  );
  const certain = new Set(
    possible.filter((form) => {
      const used = usage.get(form) as Usage;
      if (commonWords.has(form.name.key) && onlyOwns(form, used)) return false;
      return (
        actsAsPerson(form, used) ||
        (isLikely(form) && !isCity(form)) ||
        (isBrief &&
          form.name.parts.length > 0 &&
          used.placed + used.determined === 0 &&
          (form.tokens.some(acts) || figuresOnce(form)))
      );
    }),
  );
  const nameWords = new Set([...certain].flatMap(({ name }) => name.parts));
  const sharesAName = ({ name: { parts } }: Form) =>
    nameWords.has(parts[0] ?? '') ||
    (nameWords.has(parts.at(-1) ?? '') && parts.length === 2 && isFirstName(parts[0] ?? ''));
  const people = possible.filter(
    (form) =>
      certain.has(form) || (sharesAName(form) && !isLifeless(form, usage.get(form) as Usage)),
  );
  const surnames = new Set(people.map(({ name }) => name.parts.at(-1)));
  return people.filter(
    (form) =>
      !namesAFamily(form, surnames, usage.get(form) as Usage) &&
      !isBareFamilyName(form, people, usage.get(form) as Usage) &&
      !runsTwoTogether(form, people),
  );
}

/** "Pell, Oakes & Co." names a business. */
function isInFirm({ sentence, index }: Token): boolean {
  return sentence.tokens
    .slice(Math.max(0, index - 2), index + 5)
    .some(({ text }) => /^(?:&|Co|Sons|Ltd|Messrs)$/.test(text));
}

/** "Mark my words" opens with a verb, whatever a list of first names says. */
function isOrder(token: Token): boolean {
  const opens = /^["']?$/.test(wordBeside(token, -1));
  return (
    opens &&
    isEnglishWord(token.word) &&
    /^(?:it|me|my|your|the|this|them|him|her|us|up|down|out|off|away)$/.test(wordBeside(token, 1))
  );
}

/** Not where its words or its uses rule that out: a weekday, a street, a firm. */
export function couldBePerson(
  { name, tokens }: Form,
  { speaks, signs, placed, determined, indefinite }: Usage,
): boolean {
  if (
    NOT_ONE_PERSON.test(name.key) &&
    !(isFirstName(name.key) && determined < tokens.length / 4) &&
    speaks < tokens.length / 5
  ) {
    return false;
  }
  if (tokens.length > 0 && tokens.every(isOrder)) return false;
  if (tokens.some(isLabel)) return !/^(?:all|both|(?:foot)?notes?|.* and .*)$/.test(name.key);
  if (HONORIFIC.test(name.key) && tokens.filter(ownerOf).length > tokens.length / 2) return false;
  if (!name.title && speaks === 0 && (roleOfWord(name.key) ?? NOT_A_NAME.test(name.key)))
    return false;
  if (speaks === 0 && tokens.filter(isInFirm).length > tokens.length / 2) return false;
  if (MONTH.test(name.key) && speaks === 0 && signs <= tokens.length / 6) return false;
  if (indefinite > 2 && indefinite > tokens.length / 8) return false;
  if (speaks >= 3 && speaks > tokens.length / 50) return true;
  if (name.parts.length === 0) return isKinTitle(name.title);
  if (placed > tokens.length * 0.3 && placed > signs) return false;
  if (name.title) {
    return (
      !NOT_PEOPLE.has(name.parts[0] ?? '') &&
      (determined < tokens.length * 0.7 || signs > tokens.length / 10)
    );
  }
  if (name.parts.some((part) => NOT_PEOPLE.has(part)) || /^st\b/.test(name.key)) return speaks > 0;
  if (PLACE_WORDS.has(name.parts.at(-1) ?? '')) {
    const isGiven = isFirstName(name.key) && determined === 0;
    return speaks > 0 || isGiven || (signs > 0 && isFirstName(name.parts[0] ?? ''));
  }
  return determined <= tokens.length * 0.4;
}

function actsAsPerson({ name, tokens }: Form, { speaks, signs, placed }: Usage): boolean {
  if (name.parts.length === 0) {
    return isUsedAsName(tokens) || (speaks > 0 && !isKinTitle(name.title));
  }
  if (name.title || speaks > 0) return true;
  const listed = isFirstName(name.parts[0] ?? '');
  if (listed && name.parts.length > 1) return placed === 0 || signs > placed;
  if (listed) return signs >= 0.5 + placed || (tokens.length > 2 && placed === 0 && signs > 0);
  return signs >= ENOUGH_SIGNS + placed && signs > tokens.length * 0.08;
}

/** An everyday word that does nothing but own, as in "Sailors' Rest", is part of a title. */
function onlyOwns({ name, tokens }: Form, { speaks }: Usage): boolean {
  return speaks === 0 && !name.title && !isFirstName(name.key) && tokens.every(isPossessive);
}

/** A station may bear a queen's name, but it never does anything. */
function isLifeless({ tokens }: Form, { signs }: Usage): boolean {
  return tokens.length >= MANY_USES && signs < tokens.length / 20;
}

/** In "the name of Pell" or "the Pell farm", the surname is the family's and no one member's. */
function isBareFamilyName(form: Form, people: readonly Form[], { speaks }: Usage): boolean {
  const { name, tokens } = form;
  if (
    name.title ||
    name.parts.length > 1 ||
    speaks > 0 ||
    (isFirstName(name.key) &&
      people.some(
        (other) =>
          other !== form && other.name.parts.length > 1 && other.name.parts[0] === name.key,
      ))
  )
    return false;
  const family = people.filter((other) => other !== form && other.name.parts.at(-1) === name.key);
  const isShared = new Set(family.map(({ gender }) => gender).filter(Boolean)).size > 1;
  const isRare = tokens.length * 10 < sumBy(family, (other) => other.tokens.length);
  const living = tokens.filter((token) => acts(token) || isCalled(token));
  return isShared && isRare && living.length <= tokens.length / 5;
}

/** "Mum" is someone's name where the narration uses it as one, and otherwise a form of address. */
function isUsedAsName(tokens: readonly Token[]): boolean {
  const narrated = tokens.filter(
    (token) => !token.speech && !ownerOf(token) && !isDeterminer(beforePhrase(token)),
  );
  const isEveryday = /^(?:mum|mom|mam|dad|gran|nana|grandad|grandma|grandpa)$/.test(
    tokens[0]?.word ?? '',
  );
  const isOwn = narrated.filter(({ sentence }) =>
    sentence.paragraph.tokens.some(({ word, speech }) => word === 'i' && !speech),
  );
  return (
    narrated.length >
      tokens.length * (isOwn.length > narrated.length / 2 || isEveryday ? 0.15 : 0.35) ||
    tokens.some(isLabel)
  );
}

function isLabel(token: Token): boolean {
  return token.sentence.paragraph.speeches[0]?.label === token;
}

function namesAFamily(
  { name, tokens }: Form,
  surnames: ReadonlySet<string | undefined>,
  { speaks }: Usage,
): boolean {
  const last = name.parts.at(-1) ?? '';
  const isPlural =
    last.endsWith('s') && (surnames.has(last.slice(0, -1)) || surnames.has(last.slice(0, -2)));
  return (
    isPlural &&
    speaks <= tokens.length / 20 &&
    !(name.parts.length === 1 && !name.title && isFirstName(last))
  );
}

/** "When he told Ann Hugh laughed" is not about an Ann Hugh. */
function runsTwoTogether({ name, tokens }: Form, people: readonly Form[]): boolean {
  if (tokens.length > 1 || name.parts.length < 2) return false;
  const last = name.parts.at(-1);
  const opens = people.some((other) => other.name.parts.length > 1 && other.name.parts[0] === last);
  const alone = people.find((other) => other.name.key === last)?.tokens.length ?? 0;
  const isFormal = people.some((other) => other.name.key === `mr ${last}`);
  return alone > 10 && (opens || isFirstName(last ?? '')) && !isFormal;
}
