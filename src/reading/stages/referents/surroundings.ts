import { groupBy } from '../../../platform/collections.js';
import { Tally } from '../../doc/collections.js';
import type { Person, PronounClass } from '../../doc/person.js';
import type { Paragraph, Speech, Token } from '../../doc/text.js';
import { describesSomeone } from '../../english/descriptions.js';
import { partOf, type Part } from '../../english/grammar.js';
import { classOf, FIRST_PERSON } from '../../english/pronouns.js';
import { bandOf, signsOf } from '../../models/network.js';
import { isOfTurn, questionsIn, type Question } from './questions.js';

/** A word that may mean someone. */
export interface Mention {
  readonly token: Token;
  readonly role: Part;
}

/** What lies around a question in its chapter, the nearest first. */
export interface Surroundings extends Question {
  readonly before: readonly Mention[];
  readonly after: readonly Mention[];
  readonly earlierTurns: readonly Speech[];
  readonly laterTurns: readonly Speech[];
  /** How often the chapter's narration names each person. */
  readonly named: Tally<Person>;
}

const [MENTIONS_BEFORE, MENTIONS_AFTER, TURNS] = [36, 12, 6];

export function* surroundingsIn(paragraphs: readonly Paragraph[]): Generator<Surroundings> {
  for (const chapter of groupBy(paragraphs, (paragraph) => paragraph.chapter).values()) {
    const mentions = chapter.flatMap(({ tokens }) =>
      tokens.filter(mayMeanSomeone).map((token) => ({ token, role: partOf(token) })),
    );
    const questions = chapter.flatMap(questionsIn);
    const turns = questions.flatMap(({ kind, token }) =>
      kind === 'addressee' ? token.speech! : [],
    );
    const named = new Tally<Person>();
    for (const { token } of mentions)
      if (token.name && token.person && !token.speech) named.add(token.person);
    let [at, turn] = [0, 0];
    for (const question of questions) {
      const { start } = question.token;
      while ((mentions[at]?.token.start ?? Infinity) < start) at++;
      while ((turns[turn]?.tokens[0]?.start ?? Infinity) < start) turn++;
      const nextMention =
        at + Number(mentions[at]?.token === question.token && !isOfTurn(question.kind));
      const nextTurn = turn + Number(turns[turn] === question.token.speech);
      yield {
        ...question,
        before: mentions.slice(Math.max(0, at - MENTIONS_BEFORE), at).reverse(),
        after: mentions.slice(nextMention, nextMention + MENTIONS_AFTER),
        earlierTurns: turns.slice(Math.max(0, turn - TURNS), turn).reverse(),
        laterTurns: turns.slice(nextTurn, nextTurn + TURNS),
        named,
      };
    }
  }
}

function mayMeanSomeone(token: Token): boolean {
  if (token.name?.parts.length) return token.person !== undefined;
  return (
    !!classOf(token) || (FIRST_PERSON.has(token.word) && !token.speech) || describesSomeone(token)
  );
}

const MOST_CANDIDATES = 9;
const CHIEFS = 3;

/** Who may be meant. Undefined stands for anyone outside the cast, and for several people. */
export function candidatesFor(
  around: Surroundings,
  guesses: readonly (Person | undefined)[],
): (Person | undefined)[] {
  const { token, before, after, earlierTurns, laterTurns, named } = around;
  const inTurns = (turns: readonly Speech[]) => turns.slice(0, 2).map(({ speaker }) => speaker);
  const meant = (mentions: readonly Mention[]) => mentions.map((one) => one.token.person);
  const people = [
    ...guesses,
    token.sentence.paragraph.narrator,
    ...meant(before.slice(0, 8)),
    ...inTurns(earlierTurns),
    ...inTurns(laterTurns),
    ...meant(after.filter((one) => one.token.name)),
    ...meant(before),
    ...named.ranked().slice(0, CHIEFS),
  ];
  return [undefined, ...[...new Set(people.filter(Boolean))].slice(0, MOST_CANDIDATES)];
}

/** How well a pronoun suits a person, from 0 to 5. */
export function fitOf(
  { pronouns, gender }: Person,
  kind: PronounClass | undefined,
): Record<string, number> {
  if (!kind) return {};
  const usual = kind === 'they' ? 0 : 0.5;
  const chance =
    gender === kind
      ? Math.max(0.8, pronouns?.[kind] ?? 1)
      : (pronouns?.[kind] ?? (gender ? 0 : usual));
  return {
    [kind === 'they' ? 'fitOfThey' : 'fit']: [0.03, 0.12, 0.35, 0.65, 0.9].filter(
      (least) => chance > least,
    ).length,
  };
}

/** How much a person is in the reader's mind at this point, whatever is asked. */
export function presenceOf(
  person: Person,
  { token, before, after, named }: Surroundings,
): string[] {
  const { index, paragraph } = token.sentence;
  const own = before.filter((one) => one.token.person === person);
  const distanceOf = (one: Mention | undefined) =>
    one ? bandOf(Math.abs(index - one.token.sentence.index)) : 'none';
  const told = own.filter((one) => !one.token.speech);
  const lastName = own.find((one) => one.token.name);
  const next = after.find((one) => one.token.person === person && one.token.name);
  return signsOf({
    told: distanceOf(told[0]),
    toldAs: told[0]?.role,
    toldInParagraph: told[0] && bandOf(paragraph.index - told[0].token.sentence.paragraph.index, 3),
    timesTold: bandOf(told.length),
    spokenOf: distanceOf(own.find((one) => one.token.speech && one.role !== 'called')),
    called: distanceOf(own.find(({ role }) => role === 'called')),
    named: distanceOf(lastName),
    namedAs: lastName?.role,
    namedNext: distanceOf(next),
    namedNextAs: next && `${next.role}${Number(!next.token.speech)}`,
    ofChapter: Math.ceil(Math.sqrt(named.of(person) / (named.total || 1)) * 4),
    isChief: named.best() === person,
    isNarrator: paragraph.narrator === person,
    isMinor: person.mentions.length <= 2,
  });
}
