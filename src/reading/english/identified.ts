import { gendersAgree } from '../doc/person.js';
import type { Token } from '../doc/text.js';
import { isTwoHanded, isVouchedFor, mayMeanAnother, pointsElsewhere } from './certainty.js';
import { isCalled, isPossessive, isSubject } from './grammar.js';
import { FIRST_PERSON, GENDER_OF_PRONOUN, SECOND_PERSON } from './pronouns.js';

/** This early in a speech, "he" takes up whom the last speaker meant. */
const WORDS_INTO_A_SPEECH = 15;

/** It is clear enough whom a word means to say what they feel, or what is felt for them. */
export function isIdentified(token: Token): boolean {
  const { sure, person, word, speech, isRetold } = token;
  if (!person || (speech && SECOND_PERSON.has(word) && mayMeanAnother(token, speech))) return false;
  if (speech && FIRST_PERSON.has(word) && pointsElsewhere(speech)) return false;
  if (speech && SECOND_PERSON.has(word) && !isVouchedFor(speech)) return false;
  if (sure) return isTraceable(token);
  const isParty = FIRST_PERSON.has(word) || SECOND_PERSON.has(word);
  return isParty && !isRetold && !!speech && isTwoHanded(speech);
}

/** A reader of the quote could tell who "he" is: he is the last man named, or the one who speaks. */
export function isTraceable(token: Token): boolean {
  if (!GENDER_OF_PRONOUN.has(token.word) || token.speaks) return true;
  const { person, speech, sentence } = token;
  const { paragraph } = sentence;
  const earlier = paragraph.tokens.filter(({ start }) => start < token.start);
  const isObject = /^(?:him|her)$/.test(token.word) && !isPossessive(token);
  const named = earlier.findLast(
    (other) =>
      other.name &&
      other.person &&
      gendersAgree(other.person.gender, person?.gender) &&
      !isCalled(other) &&
      (other.person === person ||
        // "Ann kissed her" is not about Ann, and "Ann's hat" does not turn the mind to her.
        !((isObject && other.sentence === sentence && isSubject(other)) || isPossessive(other))),
  );
  if (named?.person === person) return true;
  if (speech) {
    const isListener = person === speech.addressee && speech.addresseeIsSure;
    return !named && earlier.length < WORDS_INTO_A_SPEECH && !isListener;
  }
  const isInTalk = paragraph.speeches.some(
    (one) =>
      (one.speakerIsSure && one.speaker === person) ||
      (one.addresseeIsSure && one.addressee === person),
  );
  const wasSubject = earlier.findLast((other) => other.name && isSubject(other))?.person === person;
  return isInTalk || !named || wasSubject;
}
