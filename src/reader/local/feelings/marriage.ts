import type { Sentence } from '../text/model.js';

const MARRIAGE = /^(?:marry|marriage|matrimony|wife|husband|engagement|suitor)$/;

/** Tells "she refused him" as a suitor from "she refused him" a favour. */
export function isAboutMarriage({ paragraph }: Sentence): boolean {
  return paragraph.tokens.some(({ lemma, word }) => MARRIAGE.test(lemma) || word === 'proposals');
}
