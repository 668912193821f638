import { beside, wordBeside, type Token } from '../doc/text.js';
import { words } from '../doc/words.js';

const POSSESSIVES = words('his her my your our their thy');
const DETERMINERS = words('the a an this that these those some any every no another');
const NOT_NOUNS_AFTER_HER = words('today tonight tomorrow yesterday goodbye good-bye home back');
const BEFORE_A_CALL =
  words(`my dear dearest darling good poor little old oh o sweet own beloved kind
  noble gentle`);
const GREETINGS = words('oh o hi hey hello dear dearest morning night goodbye good-bye thanks');

export function isPunctuation(token: Token | undefined): boolean {
  return !token || !/[\p{L}\d]/u.test(token.word);
}

export function isVerb(token: Token | undefined): boolean {
  return token?.pos === 'VERB' || token?.pos === 'AUX';
}

export function isDeterminer(token: Token | undefined): boolean {
  return token !== undefined && DETERMINERS.has(token.word);
}

/** "his" and "Ann's", but "her" only before a noun. */
export function isPossessive(token: Token): boolean {
  if (token.word !== 'her') return POSSESSIVES.has(token.word) || hasGenitive(token);
  const next = beside(token, 1);
  if (!next || NOT_NOUNS_AFTER_HER.has(next.word)) return false;
  if (next.pos === 'NOUN' || next.pos === 'PROPN' || next.pos === 'NUM') return true;
  if (next.word === 'own') return true;
  return next.pos === 'ADJ' && /^(?:NOUN|PROPN|ADJ|CCONJ)$/.test(beside(token, 2)?.pos ?? '');
}

function hasGenitive(token: Token): boolean {
  const next = beside(token, 1);
  if (next?.start !== token.end || token.pos === 'PRON') return false;
  if (next.word === "'") return token.word.endsWith('s') && next.speech === token.speech;
  return next.word === "'s" && !/^(?:a|an|the|not|been|got|going)$/.test(wordBeside(token, 2));
}

/** The word before a noun and its adjectives. */
export function beforePhrase(noun: Token): Token | undefined {
  let token = beside(noun, -1);
  while (token?.pos === 'ADJ' || token?.word === 'own') token = beside(token, -1);
  return token;
}

/** Whose it is: "her" in "her old aunt", "Ann" in "Ann's aunt". */
export function ownerOf(noun: Token): Token | undefined {
  const before = beforePhrase(noun);
  if (!before) return undefined;
  if (POSSESSIVES.has(before.word)) return before;
  const owner = beside(before, -1);
  return owner && hasGenitive(owner) ? owner : undefined;
}

/** It stands apart in a speech, as a name does when someone is called by it. */
export function isCalled(token: Token): boolean {
  if (!token.speech || token.isRetold || !/^[,.!?;—"'…]?$/.test(wordBeside(token, 1).charAt(0))) {
    return false;
  }
  if (wordBeside(token, 1) === "'s" || hasGenitive(token)) return false;
  let first = token;
  while (BEFORE_A_CALL.has(wordBeside(first, -1))) first = beside(first, -1) as Token;
  const before = beside(first, -1);
  if (GREETINGS.has(first.word) || GREETINGS.has(before?.word ?? '')) {
    return isPunctuation(before) || GREETINGS.has(before?.word ?? '');
  }
  // A full name that stands as a whole sentence answers a question.
  const isAnswer =
    (token.name?.parts.length ?? 0) > 1 && before?.word !== ',' && wordBeside(token, 1) === '.';
  // The mark in "because o' mother" ends a word, not a clause.
  const isElision =
    before?.word === "'" &&
    /\p{L}$/u.test(wordBeside(before, -1)) &&
    beside(before, -1)?.end === before.start;
  if (!isPunctuation(before) || isAnswer || isElision) return false;
  const inList =
    beside(first, -2)?.name ?? (wordBeside(token, 1) === ',' && beside(token, 2)?.name);
  return !inList || beside(first, -2)?.speech !== token.speech;
}

/** It comes before its verb, perhaps with an adverb or an aside between. */
export function isSubject(token: Token): boolean {
  if (/^(?:he|she|i)$/.test(token.word)) return true;
  if (/^(?:him|her|me)$/.test(token.word) || isPossessive(token)) return false;
  const before = beforePhrase(token);
  if (before?.pos === 'ADP' || before?.word === 'to') return false;
  let next = beside(token, 1);
  while (next?.pos === 'ADV') next = beside(next, 1);
  if (isVerb(next)) return true;
  const opensClause =
    token.index < 2 || before?.pos === 'CCONJ' || before?.pos === 'SCONJ' || before?.word === ';';
  return opensClause && (next?.word === ',' || (next?.word === 'and' && token.index < 2));
}

export type Part = 'called' | 'owner' | 'subject' | 'object';

/** The part that a name or pronoun plays in its clause. */
export function partOf(token: Token): Part {
  if (isCalled(token)) return 'called';
  if (isPossessive(token)) return 'owner';
  return isSubject(token) || token.word === 'they' ? 'subject' : 'object';
}
