import { sumBy } from '../../../platform/collections.js';
import { sampleOf, Tally } from '../../doc/collections.js';
import { gendersAgree, type Person } from '../../doc/person.js';
import type { Text, Token } from '../../doc/text.js';
import { paragraphsOf, type Tags } from '../../english/company.js';
import { isCalled } from '../../english/grammar.js';
import { isKinTitle } from '../../english/titles.js';
import type { Features } from '../../models/logistic.js';

const USES_WEIGHED = 60;
/** In sentences. */
const REACH = 12;

/** How the book uses one person's names. */
export interface Profile {
  readonly person: Person;
  readonly names: readonly Token[];
  readonly paragraphs: ReadonlySet<number>;
  readonly chapters: Tally<number>;
  readonly features: Features;
}

function styleOf({ name }: Token): string {
  const title = name?.title;
  if (!title) return 'plain';
  if (isKinTitle(title)) return 'kin';
  if (/^(?:mrs|madame|lady)$/.test(title)) return 'wife';
  return /^(?:mr|miss)$/.test(title) ? title : 'rank';
}

/** It is 0 or 1 only where titles tell. */
function chanceOfAWoman({ pronouns, gender }: Person, names: readonly Token[]): number {
  const titled = names.flatMap(({ name }) => name!.gender ?? []);
  if (titled.length > names.length / 20)
    return Math.round(titled.filter((one) => one === 'female').length / titled.length);
  const { male = 1, female = 1 } = pronouns ?? { [gender ?? '']: 9 };
  return Math.min(0.99, Math.max(0.01, female / (male + female)));
}

export function profileOf(person: Person, text: Text, tags: Tags): Profile {
  const names = person.mentions.filter(({ name }) => name);
  const share = (test: (token: Token) => unknown) =>
    names.filter(test).length / (names.length || 1);
  const chapters = new Tally<number>();
  for (const { sentence } of person.mentions) chapters.add(sentence.chapter);
  const placeOf = (part: number) =>
    (person.mentions[Math.floor((person.mentions.length - 1) * part)]?.sentence.index ?? 0) /
    text.sentences.length;
  const styles = ['plain', 'kin', 'wife', 'mr', 'miss', 'rank'].map(
    (style) => [style, share((token) => styleOf(token) === style)] as const,
  );
  const features = {
    uses: names.length,
    told: share(({ speech }) => !speech),
    called: share(isCalled),
    speaks: share((token) => tags.get(token.sentence.paragraph.index) === token),
    inFull: share(({ name }) => name!.parts.length > 1),
    ...Object.fromEntries(styles),
    givenNames: person.givenNames.size,
    surnames: person.surnames.length,
    female: chanceOfAWoman(person, names),
    byGivenName: share(({ name }) => person.givenNames.has(name!.parts[0] ?? '')),
    narrates: Number(person.mentions.length > names.length * 2),
    debut: placeOf(0),
    middle: placeOf(0.5),
    exit: placeOf(1),
  };
  return { person, names, paragraphs: paragraphsOf(person.mentions), chapters, features };
}

const WAYS = ['near', 'hears', 'prompts', 'answers', 'says', 'beside', 'follows', 'leads'] as const;

/** For each way of being around someone's name: the share of its uses at which each other person is. */
export type Company = Record<(typeof WAYS)[number], Tally<Person>>;

export function companyOf({ person, names }: Profile, text: Text, tags: Tags): Company {
  const company = Object.fromEntries(WAYS.map((way) => [way, new Tally()])) as Company;
  const uses = sampleOf(names, USES_WEIGHED);
  const calls = uses.filter(isCalled);
  const isNaming = ({ name, word, speech }: Token) => name ?? (word === 'i' && !speech);
  const couldBe = (token: Token) =>
    isNaming(token) &&
    token.person &&
    token.person !== person &&
    gendersAgree(token.person.gender, person.gender);
  for (const token of uses) {
    const { speech, sentence } = token;
    const { index } = sentence.paragraph;
    const add = (way: keyof Company, people: (Person | undefined)[], among = uses) => {
      for (const one of new Set(people))
        if (one && one !== person) company[way].add(one, 1 / among.length);
    };
    const around = text.paragraphs.slice(Math.max(0, index - 1), index + 2);
    const present = [
      ...around.flatMap(({ tokens }) =>
        tokens.flatMap((one) => (!one.speech && isNaming(one) ? one.person : [])),
      ),
      ...around.flatMap(({ speeches }) => speeches.map(({ speaker }) => speaker)),
    ].filter((one) => !speech || one !== speech.speaker);
    add('near', present);
    if (calls.includes(token)) {
      add('hears', present, calls);
      add('prompts', [tags.get(index - 1)?.person], calls);
      add('answers', [tags.get(index + 1)?.person], calls);
    }
    if (speech?.speakerIsSure) add('says', [speech.speaker]);
    add(
      'beside',
      sentence.tokens.flatMap((one) => (isNaming(one) && one.speech === speech ? one.person : [])),
    );
    const others = text.sentences
      .slice(Math.max(0, sentence.index - REACH), sentence.index + REACH)
      .flatMap(({ tokens, chapter }) =>
        chapter === sentence.chapter ? tokens.filter(couldBe) : [],
      )
      .filter((one) => one.person !== speech?.speaker);
    add('leads', [others.findLast(({ start }) => start < token.start)?.person]);
    add('follows', [others.find(({ start }) => start > token.start)?.person]);
  }
  return company;
}

/** How alike two people's spreads over the chapters are, from 0 to 1. */
export function likeSpread(a: Tally<number>, b: Tally<number>): number {
  return sumBy(a.ranked(), (one) => Math.sqrt((a.of(one) / a.total) * (b.of(one) / b.total)));
}
