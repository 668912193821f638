import { gendersAgree } from '../cast/person.js';
import { isCalled } from '../text/grammar.js';
import type { Speech, Token } from '../text/model.js';
import { FIRST_PERSON, GENDER_OF_PRONOUN, SECOND_PERSON } from '../text/pronouns.js';
import { roleOf } from '../ties/roles.js';

/** What is left of a confidence when turn-taking alone says who one of the two is. */
export const BY_TURNS = 0.7;
/** This early in a speech, "he" takes up whom the last speaker meant. */
const WORDS_INTO_A_SPEECH = 25;

/** It is clear enough whom a word means to say what they feel, or what is felt for them. */
export function isKnown(token: Token): boolean {
  const { sure, person, word, speech, isRetold } = token;
  if (!person || (speech && SECOND_PERSON.has(word) && mayMeanAnother(token, speech))) return false;
  if (speech && FIRST_PERSON.has(word) && pointsElsewhere(speech)) return false;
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

/** Its paragraph points to the speaker, or names the listener. */
export function showsAParty({ paragraph, speaker, addressee }: Speech): boolean {
  return paragraph.tokens.some(({ speech, person, name }) =>
    speech ? person === addressee && !!name : person === speaker,
  );
}

/** Another is called on, or the supposed listener is neither in the paragraph nor in the talk. */
export function mayMeanAnother(token: Token, speech: Speech): boolean {
  const { addressee, neighbours = [], paragraph } = speech;
  const isThere =
    neighbours.includes(addressee) ||
    paragraph.tokens.some(({ person, word }) => person === addressee && !SECOND_PERSON.has(word));
  return !isThere || callsAnother(token, speech);
}

/** The sentence calls on someone who is not the supposed listener. */
function callsAnother({ sentence }: Token, { addressee }: Speech): boolean {
  return sentence.tokens.some((token) => {
    if (!token.speech || !isCalled(token)) return false;
    if (token.name) return !!token.person && token.person !== addressee;
    return !gendersAgree(roleOf(token)?.gender, addressee?.gender);
  });
}

/** A reader of the quote could tell who "he" is: he is named nearby, or the passage dwells on him. */
function isTraceable(token: Token): boolean {
  if (!GENDER_OF_PRONOUN.has(token.word)) return true;
  const { person, speech, sentence } = token;
  const earlier = sentence.paragraph.tokens.filter(({ start }) => start < token.start);
  const named = earlier.findLast(
    (other) => other.name && other.person?.gender === person?.gender && !isCalled(other),
  );
  return named
    ? named.person === person || !speech
    : !speech ||
        (earlier.length < WORDS_INTO_A_SPEECH &&
          (person !== speech.addressee || !speech.addresseeIsSure));
}
