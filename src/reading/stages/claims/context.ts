import { Tally } from '../../doc/collections.js';
import { firstChapterOf, nameAt, type Person } from '../../doc/person.js';
import type { Text, Token } from '../../doc/text.js';
import { topicOf } from '../../english/topics.js';

const SENTENCES_BEFORE = 8;
const SENTENCES_AFTER = 3;
const WORDS_FOR_A_TOPIC = 2;
const MAX_BYSTANDERS = 2;

/** What is going on around a word: who speaks to whom, who else figures, and on what subject. */
export function describeScene({ sentences }: Text, token: Token, pair: readonly Person[]): string {
  const { index, chapter, paragraph } = token.sentence;
  const around = sentences
    .slice(Math.max(0, index - SENTENCES_BEFORE), index + SENTENCES_AFTER + 1)
    .flatMap((sentence) => (sentence.chapter === chapter ? sentence.tokens : []));
  const [topics, people] = [new Tally<string>(), new Tally<Person>()];
  const speech = token.speech ?? paragraph.speeches.find(({ speakerIsSure }) => speakerIsSure);
  const talking = speech?.speakerIsSure
    ? [speech.speaker, speech.addresseeIsSure ? speech.addressee : undefined]
    : [];
  for (const word of around) {
    const { name, person } = word;
    if (name && person && ![...pair, ...talking].includes(person)) people.add(person);
    const topic = topicOf(word);
    if (topic) topics.add(topic);
  }
  const known = (person: Person | undefined) =>
    person && firstChapterOf(person) <= chapter ? nameAt(person, chapter) : undefined;
  const [speaker, hearer] = talking.map(known);
  const topic = topics.ranked().find((one) => topics.of(one) >= WORDS_FOR_A_TOPIC);
  const others = people
    .ranked()
    .slice(0, MAX_BYSTANDERS)
    .flatMap((person) => known(person) ?? []);
  return [
    speaker
      ? `${speaker} is speaking${hearer ? ` to ${hearer}` : ''}`
      : speech
        ? 'A conversation'
        : 'Narration',
    topic ? `, in a passage about ${topic}` : '',
    others.length > 0
      ? `; ${others.join(' and ')} also ${others.length > 1 ? 'figure' : 'figures'}`
      : '',
    '.',
  ].join('');
}
