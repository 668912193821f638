import { Tally } from '../../doc/collections.js';
import { defineStage } from '../../doc/doc.js';
import { type Family, tiesBetween, holdersOf } from '../../doc/family.js';
import { chapterOf } from '../../doc/finding.js';
import { firstChapterOf, gendersAgree, type Person } from '../../doc/person.js';
import type { Text } from '../../doc/text.js';
import { compareCompany } from '../../english/company.js';
import { roleOfWord } from '../../english/roles.js';
import { isKinTitle } from '../../english/titles.js';
import { absorb, redirect } from './absorb.js';
import { learnGenders } from './learn-genders.js';

const WEDDING_WORDS = /^(?:marry|marriage|engage|engagement|wedding|bride|wife|husband|accept)$/;
const WEDDING_TALK_FOR_A_MATCH = 2;
const WEIGHT = { told: 5, timelyTalk: 1, otherTalk: 0.4 };
const LIKELIEST_BRIDES = 3;
const CHAPTERS_AROUND_A_WEDDING = 6;
const CLASH_RATE_OF_ONE_PERSON = 0.12;

/** Joins married, formal and family names to their bearers, and returns the people who remain. */
function joinIdentities(text: Text, people: readonly Person[], family: Family): Person[] {
  const remaining = new Set(people);
  const heirs = new Map<Person, Person>();
  const join = (person: Person, match: Match | undefined) => {
    if (!match || !remaining.has(match.person) || (person.isKnown && match.person.isKnown)) return;
    absorb(match.person, person, match.revealedIn);
    remaining.delete(person);
    heirs.set(person, match.person);
  };
  for (const person of people) {
    join(person, underOwnName(person, people, family) ?? parentCalled(person, family));
  }
  for (const person of remaining) join(person, beforeMarriage(person, people, family));
  redirect(text, heirs);
  return [...remaining];
}

interface Match {
  readonly person: Person;
  readonly revealedIn: number;
}

function couldBeOne(a: Person, b: Person): boolean {
  const { clashRate } = compareCompany(a.mentions, b.mentions, new Map());
  return a !== b && gendersAgree(a.gender, b.gender) && clashRate < CLASH_RATE_OF_ONE_PERSON;
}

/** "Mrs. Pell" is the woman whom Mr. Pell marries. */
function underOwnName(wife: Person, people: readonly Person[], family: Family): Match | undefined {
  const [surname] = wife.surnames;
  if (!surname || !wife.titles.has('mrs') || wife.givenNames.size > 0) return undefined;
  const husband = husbandOf(wife, people);
  if (!husband || tiesBetween(family, wife, husband).some((tie) => tie !== 'SPOUSE'))
    return undefined;
  const [talk, told] = [new Tally<Person>(), new Map<Person, number>()];
  for (const { woman, chapter, weight } of signsOfABride(husband, wife, family)) {
    const isFree = woman.gender === 'female' && woman.surnames.length < 2 && !isMatron(woman);
    if (!isFree || tiesBetween(family, woman, husband).some((tie) => tie !== 'SPOUSE')) continue;
    talk.add(woman, weight);
    if (talk.of(woman) >= WEDDING_TALK_FOR_A_MATCH && !told.has(woman)) told.set(woman, chapter);
  }
  const fits = (woman: Person) =>
    told.has(woman) &&
    firstChapterOf(woman) <= firstChapterOf(wife) + 1 &&
    couldBeOne(wife, woman) &&
    givesWay(woman, wife);
  const person = talk.ranked().slice(0, LIKELIEST_BRIDES).find(fits);
  return person && { person, revealedIn: told.get(person) ?? 0 };
}

/** "Ann Garland" is the Ann who married a Garland, if that name comes only afterwards. */
function beforeMarriage(
  wife: Person,
  people: readonly Person[],
  family: Family,
): Match | undefined {
  const [[given], [surname]] = [wife.givenNames, wife.surnames];
  const debut = wife.mentions.find(({ name }) => name?.parts.at(-1) === surname)?.sentence;
  if (!given || !surname || !debut || wife.gender === 'male' || wife.titles.has('miss'))
    return undefined;
  const namesakes = people.filter((one) => one.gender === 'female' && one.givenNames.has(given));
  for (const {
    holder,
    owner,
    tie,
    statements: [told],
  } of family.bonds) {
    const person = namesakes.find((one) => one !== wife && (one === holder || one === owner));
    if (tie !== 'SPOUSE' || !person || !told) continue;
    const husband = person === holder ? owner : holder;
    // A daughter may bear her mother's name.
    const isRelative = [person, husband].some((one) =>
      tiesBetween(family, wife, one).some((tie) => tie !== 'SPOUSE'),
    );
    const asMaiden = person.mentions.filter(
      ({ name }) => name?.parts.at(-1) === person.surnames[0],
    );
    const hasGivenWay =
      asMaiden.length > 1 && asMaiden.every(({ sentence }) => sentence.chapter <= debut.chapter);
    const isLater =
      (told.cited[0].sentence.index <= debut.index || hasGivenWay) &&
      person.surnames[0] !== surname;
    if (husband.surnames.includes(surname) && isLater && !isRelative && couldBeOne(wife, person)) {
      return { person, revealedIn: debut.chapter };
    }
  }
  return undefined;
}

/** The "Mr." of her name, or else the only man who bears it. */
function husbandOf(wife: Person, people: readonly Person[]): Person | undefined {
  const style = new Set(wife.mentions.map(({ word }) => word.replace(/^mrs/, 'mr')));
  const men = people.filter(
    ({ gender, surnames }) => gender !== 'female' && surnames.includes(wife.surnames[0] ?? ''),
  );
  const styled = people.find(
    (person) => person !== wife && person.mentions.some(({ word }) => style.has(word)),
  );
  return styled ?? (men.length === 1 ? men[0] : undefined);
}

/** Whom he is said to marry, and who figures beside him in talk of weddings. */
function* signsOfABride(
  husband: Person,
  wife: Person,
  family: Family,
): Generator<{ woman: Person; chapter: number; weight: number }> {
  const isReal = isInUse(wife);
  for (const { holder, owner, tie, statements, steps } of family.bonds) {
    const [step] = isReal ? [...statements, ...steps] : statements;
    if (tie !== 'SPOUSE' || !step || ![holder, owner].includes(husband)) continue;
    yield {
      woman: holder === husband ? owner : holder,
      chapter: chapterOf(step),
      weight: WEIGHT.told,
    };
  }
  if (!isReal) return;
  for (const { tokens, chapter } of new Set(husband.mentions.map(({ sentence }) => sentence))) {
    if (!tokens.some(({ lemma }) => WEDDING_WORDS.test(lemma))) continue;
    const isTimely = Math.abs(chapter - firstChapterOf(wife)) <= CHAPTERS_AROUND_A_WEDDING;
    for (const woman of new Set(
      tokens.flatMap(({ sure, person }) => (sure && person ? [person] : [])),
    )) {
      yield { woman, chapter, weight: isTimely ? WEIGHT.timelyTalk : WEIGHT.otherTalk };
    }
  }
}

/** A married name that the narration never takes up may be a daydream or a tease. */
function isInUse({ mentions }: Person): boolean {
  return mentions.filter(({ speech }) => !speech).length >= 3;
}

function isMatron({ mentions }: Person): boolean {
  return (
    mentions.filter(({ name }) => /^(?:mrs|lady|aunt)$/.test(name?.title ?? '')).length >
    mentions.length / 4
  );
}

/** Once she is "Mrs. Pell", she is seldom "Miss" any more. */
function givesWay(maiden: Person, wife: Person): boolean {
  const wedded = wife.mentions[Math.floor(wife.mentions.length / 3)]?.sentence.index ?? 0;
  const asMiss = maiden.mentions.filter(
    ({ name, sentence }) => name?.title === 'miss' && sentence.index > wedded,
  );
  return asMiss.length <= wife.mentions.length / 20 + 1;
}

/** "Mum" is whoever else is the mother of those who call her so. */
function parentCalled(parent: Person, family: Family): Match | undefined {
  const role = [...parent.titles].filter(isKinTitle).map(roleOfWord)[0];
  if (!role || parent.surnames.length > 0 || parent.givenNames.size > 0) return undefined;
  const children = holdersOf(family, parent, { tie: 'CHILD', gender: undefined });
  const bond = family.believable.find(
    ({ holder, owner, tie }) =>
      tie === role.tie &&
      holder.gender === role.gender &&
      // One family's "Mum" is not another's "Mam".
      holder.givenNames.size + holder.surnames.length > 0 &&
      children.includes(owner) &&
      couldBeOne(parent, holder),
  );
  const step = bond?.statements[0] ?? bond?.steps.at(-1);
  return bond && { person: bond.holder, revealedIn: step?.cited[0].sentence.chapter ?? 0 };
}

export const identitiesStage = defineStage({
  name: 'identities',
  requires: ['text', 'cast', 'roles'],
  assigns: ['cast'],
  run({ text, cast, roles }) {
    learnGenders(roles.cases);
    return { cast: joinIdentities(text, cast, roles.family) };
  },
});
