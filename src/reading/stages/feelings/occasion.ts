import type { Sense } from '../../doc/feeling.js';
import type { Sentence, Token } from '../../doc/text.js';

const MARRIAGE = /^(?:marry|marriage|matrimony|wife|husband|engagement|suitor|ring)$/;
const OUTING = /^(?:dance|ball|walk|dine|dinner|drive)$/;

export function isAboutMarriage({ paragraph }: Sentence): boolean {
  return paragraph.tokens.some(({ lemma, word }) => MARRIAGE.test(lemma) || word === 'proposals');
}

/** One can refuse a man a favour, and be engaged to him for a dance, or to a friend for the day. */
export function suitsOccasion(
  { needsMarriage, romance }: Sense,
  { sentence, word, speech }: Token,
  areOfOneSex: boolean,
): boolean {
  const isAppointment = areOfOneSex && !!speech && word === 'engaged';
  const isOuting =
    romance === 'pledged' && sentence.paragraph.tokens.some(({ lemma }) => OUTING.test(lemma));
  return (!needsMarriage && !isOuting && !isAppointment) || isAboutMarriage(sentence);
}
