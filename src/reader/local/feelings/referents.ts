import { gendersAgree } from '../cast/person.js';
import { titleMeant } from '../pronouns/descriptions.js';
import { isCalled, isPossessive, isSubject } from '../text/grammar.js';
import type { Speech, Token } from '../text/model.js';
import { FIRST_PERSON, GENDER_OF_PRONOUN, SECOND_PERSON } from '../text/pronouns.js';
import { roleOf } from '../text/roles.js';
import { tagOf } from '../text/speech-tags.js';

/** What is left of a confidence when turn-taking alone says who one of the two is. */
export const BY_TURNS = 0.7;
/** This early in a speech, "he" takes up whom the last speaker meant. */
const WORDS_INTO_A_SPEECH = 15;
const WORDS_IN_A_TAG = 3;

/** It is clear enough whom a word means to say what they feel, or what is felt for them. */
export function isKnown(token: Token): boolean {
  const { sure, person, word, speech, isRetold } = token;
  if (!person || (speech && SECOND_PERSON.has(word) && mayMeanAnother(token, speech))) return false;
  if (speech && FIRST_PERSON.has(word) && pointsElsewhere(speech)) return false;
  if (speech && SECOND_PERSON.has(word) && !isVouchedFor(speech)) return false;
  if (sure) return isTraceable(token);
  const isParty = FIRST_PERSON.has(word) || SECOND_PERSON.has(word);
  return isParty && !isRetold && !!speech && isTwoHanded(speech);
}

/** One of the two is known, and the listener speaks both before and after. */
export function isTwoHanded({
  speakerIsSure,
  addresseeIsSure,
  addressee,
  neighbours = [],
}: Speech): boolean {
  const [before, after] = neighbours;
  const answers = before === addressee && (after === addressee || !after);
  return !!addressee && answers && (speakerIsSure === true || addresseeIsSure === true);
}

/** The narration in its paragraph is about others, and never about the supposed speaker. */
export function pointsElsewhere({ paragraph, speaker, addressee }: Speech): boolean {
  if (paragraph.speeches[0]?.label) return false;
  const people = paragraph.tokens.filter(({ speech, person }) => !speech && person);
  return (
    people.some(({ person }) => person !== addressee) &&
    !people.some(({ person }) => person === speaker)
  );
}

/** The label or tag by which the book itself says who speaks. */
export function signOfSpeaker({
  paragraph,
  speaker,
  speakerIsSure,
  label,
}: Speech): Token | undefined {
  if (label || !speakerIsSure) return label;
  return paragraph.speeches.map(tagOf).find((tag) => tag && tag.person === speaker);
}

/** It stands in quotation marks, but is thought, said aside or heard from outside. */
export function isThought({ before, after }: Speech): boolean {
  const tag = [...before.slice(-WORDS_IN_A_TAG), ...after.slice(0, WORDS_IN_A_TAG)];
  return tag.some(
    ({ word, pos }) =>
      (word === 'thought' && pos === 'VERB') ||
      /^(?:herself|himself|myself|aside|within)$/.test(word),
  );
}

/** Its paragraph points to the speaker or names the listener, or it lies between two of the listener's turns. */
export function isVouchedFor(speech: Speech): boolean {
  const { paragraph, speaker, addressee, speakerIsSure, addresseeIsSure, neighbours = [] } = speech;
  const isBetween =
    speakerIsSure && addresseeIsSure && neighbours.every((one) => one === addressee);
  return (
    isBetween === true ||
    paragraph.tokens.some(({ speech, person, name }) =>
      speech ? person === addressee && !!name : person === speaker,
    )
  );
}

/** Another is called on, or the supposed listener is neither in the paragraph nor in the talk. */
export function mayMeanAnother(token: Token, speech: Speech): boolean {
  const { addressee, neighbours = [], paragraph } = speech;
  // A later sentence that opens with a name may turn to someone new.
  const turnsAway = ({ sentence, index, speech: said }: Token) =>
    !!said && index === 0 && sentence.index > token.sentence.index;
  const isThere =
    neighbours.includes(addressee) ||
    paragraph.tokens.some(
      (other) => other.person === addressee && !SECOND_PERSON.has(other.word) && !turnsAway(other),
    );
  return !isThere || callsAnother(token, speech);
}

/** The sentence calls on someone who is not the supposed listener. */
function callsAnother({ sentence }: Token, { addressee }: Speech): boolean {
  return sentence.tokens.some((token) => {
    if (!token.speech || !isCalled(token)) return false;
    if (token.person) return token.person !== addressee;
    if (token.name?.parts.length) return true;
    const title = titleMeant(token);
    if (title) return !addressee?.titles.has(title);
    return !gendersAgree(roleOf(token)?.gender, addressee?.gender);
  });
}

export function speaksToTheFace({ sentence }: Token): boolean {
  return sentence.tokens.some(({ word }) => SECOND_PERSON.has(word));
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
