import type { Gender, PronounClass } from '../doc/person.js';
import { beside, wordBeside, type Token } from '../doc/text.js';
import { words } from '../doc/words.js';
import { isPossessive, isVerb } from './grammar.js';

export const FIRST_PERSON = words('i me my mine myself');
export const SECOND_PERSON = words('you your yours yourself thou thee thy');

export const GENDER_OF_PRONOUN = new Map<string, Gender>([
  ...['he', 'him', 'his', 'himself'].map((word) => [word, 'male'] as const),
  ...['she', 'her', 'hers', 'herself'].map((word) => [word, 'female'] as const),
]);

export function classOf({ word }: Token): PronounClass | undefined {
  return GENDER_OF_PRONOUN.get(word) ?? (/^(?:they|them|their)$/.test(word) ? 'they' : undefined);
}

/** How many times likelier a pronoun is to mean the subject of its own clause than someone else. */
export function pullOfSubject(pronoun: Token): number {
  if (pronoun.word === 'he' || pronoun.word === 'she') return 1.3;
  if (isPossessive(pronoun) || pronoun.word.endsWith('self')) return isTouched(pronoun) ? 0 : 2.5;
  return isDirectObject(pronoun) ? 0 : 0.6;
}

/** In "Ann took her hand", the hand is another's. */
function isTouched(owner: Token): boolean {
  const touches = /^(?:kiss|take|squeeze|press|pat)$/.test(beside(owner, -1)?.lemma ?? '');
  const isMoved = /^(?:from|off|out|away|to|against|together)$/.test(wordBeside(owner, 2));
  return (
    touches && !isMoved && /^(?:hand|arm|cheek|forehead|brow|shoulder)$/.test(wordBeside(owner, 1))
  );
}

/** In "Ann thanked her" and "Ann looked at her", "her" is not Ann. */
function isDirectObject(pronoun: Token): boolean {
  const back = /^(?:at|to|for|on)$/.test(wordBeside(pronoun, -1)) ? -2 : -1;
  if (!isVerb(beside(pronoun, back))) return false;
  let before = beside(pronoun, back - 1);
  while (before?.pos === 'ADV' || before?.pos === 'AUX' || before?.word === 'not') {
    before = beside(before, -1);
  }
  return (
    before?.person !== undefined ||
    before?.word === 'and' ||
    before?.word === 'to' ||
    before?.word === ','
  );
}
