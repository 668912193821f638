import model from 'wink-eng-lite-web-model';
import winkNLP, { type WinkMethods } from 'wink-nlp';

let loaded: WinkMethods | undefined;

export const theTagger = (): WinkMethods => (loaded ??= winkNLP(model, ['pos']));

/** Whether the tagger's dictionary has it in lower case. */
export function isEnglishWord(word: string): boolean {
  return !theTagger().readDoc('').isOOV(word);
}
