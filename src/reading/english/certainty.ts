import { gendersAgree } from '../doc/person.js';
import type { Speech, Token } from '../doc/text.js';
import { titleMeant } from './descriptions.js';
import { isCalled } from './grammar.js';
import { SECOND_PERSON } from './pronouns.js';
import { roleOf } from './roles.js';
import { tagOf } from './speech-tags.js';

/** What is left of a confidence when turn-taking alone says who one of the two is. */
export const BY_TURNS = 0.7;
const WORDS_IN_A_TAG = 3;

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
