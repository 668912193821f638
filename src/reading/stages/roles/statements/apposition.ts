import { beside, wordBeside, type Token } from '../../../doc/text.js';
import { moodAt, subjectOf } from '../../../english/clauses.js';
import { isCalled, isPossessive, isPunctuation, isVerb } from '../../../english/grammar.js';
import { roleOf } from '../../../english/roles.js';

const WORDS_OF_NAMING = 5;
/** "Her mother, Ann" may be a call to Ann in speech, so a comma counts for less there. */
export const STRENGTH = { joined: 0.9, afterComma: 0.75, afterCommaInSpeech: 0.45, predicate: 0.8 };

/** "Her son's name was Hugh". */
export function namedOutright(noun: Token): Found {
  const name = beside(noun, 4);
  const isNaming = wordBeside(noun, 2) === 'name' && beside(noun, 3)?.lemma === 'be';
  return isNaming && isName(name) ? [[name], STRENGTH.predicate] : undefined;
}

/** "Hugh was the youngest of her sons" and "Hugh, one of her friends,". */
export function oneAmong(first: Token, last: Token): Found {
  let of = beside(first, -1);
  if (first.pos !== 'PRON' && beside(first, -1)?.pos === 'NUM') of = beside(first, -2);
  if (of?.word === 'the') of = beside(of, -1);
  const one = of?.word === 'of' ? beside(of, -1) : undefined;
  if (!one || !/^(?:one|elder|younger|eldest|oldest|youngest)$/.test(one.word)) return undefined;
  const start = wordBeside(one, -1) === 'the' ? (beside(one, -1) as Token) : one;
  return namedBefore(start, last) ?? predicated(start, last);
}

type Found = [holders: Token[], strength: number] | undefined;

function isName(token: Token | undefined): token is Token {
  return !!token?.name?.parts.length && token.person !== undefined;
}

function commaStrength(name: Token): number {
  if (!name.speech) return STRENGTH.afterComma;
  return isCalled(name) && isHere(name)
    ? 0
    : STRENGTH.afterCommaInSpeech * (name.speech.label ? 1 : 1.4);
}

/** They speak in the same or a neighbouring paragraph, so their name is probably a call. */
function isHere({ person, speech }: Token): boolean {
  return speech?.neighbours?.includes(person) ?? false;
}

function goesOnAsList(token: Token): boolean {
  const rest = [1, 2, 3].map((step) => beside(token, step));
  if (rest[0]?.word === ',') rest.shift();
  const isJoined = /^(?:and|or)$/.test(rest[0]?.word ?? '');
  const next = rest[isJoined ? 1 : 0];
  return (
    !!next && (isName(next) || (isJoined && wordBeside(token, 1) !== ',' && isPossessive(next)))
  );
}

/** "Her sister Ann" and "her sister, Ann,". */
export function namedAfter(first: Token, last: Token): Found {
  const aside = afterAside(last) ?? namedInClause(last);
  if (isName(aside)) return [[aside], STRENGTH.afterComma];
  const hasComma = /^(?:[,—(]|named|called)$/.test(wordBeside(last, 1));
  let name = beside(last, hasComma ? 2 : 1);
  while (hasComma && name && /^(?:the|old|young|little|poor)$/.test(name.word)) {
    name = beside(name, 1);
  }
  const christened = hasComma && namedInAside(name);
  if (christened) return [[christened], STRENGTH.afterComma];
  if (!isName(name) || name.speech !== last.speech) return undefined;
  const opensClause = isVerb(beside(name, 1)) && (hasComma || beside(first, -1)?.pos === 'ADP');
  if (opensClause || (last.name?.parts.length && !hasComma)) return undefined;
  if (!hasComma) return [[name], STRENGTH.joined];
  const isListed =
    goesOnAsList(name) || (wordBeside(first, -1) === ',' && isName(beside(first, -2)));
  const isClosed =
    isPunctuation(beside(name, 1)) || /^(?:who|whom|of|and|in|at)$/.test(wordBeside(name, 1));
  if (isListed || !isClosed || isPossessive(name) || last.name?.parts.length) return undefined;
  // In "I am your mother, Ann", the name is a call, and the mother is the one who speaks.
  if (isCalled(name) && beside(first, -1)?.lemma === 'be' && first.word === 'your')
    return undefined;
  // "Turning to her mother, Ann, who had heard, said" starts a new clause too.
  const isFronted =
    wordBeside(name, 1) === ',' &&
    beside(first, -1)?.pos === 'ADP' &&
    !first.sentence.tokens
      .slice(0, first.index)
      .some((token) => isVerb(token) && !token.word.endsWith('ing'));
  return isFronted ? undefined : [[name], commaStrength(name)];
}

/** The name in "a brother, named Hugh" and "a brother whose name was Hugh". */
function namedInClause(last: Token): Token | undefined {
  const rest = last.sentence.tokens.slice(last.index + 1, last.index + WORDS_OF_NAMING + 2);
  const at = rest.findIndex(isName);
  const link = rest
    .slice(0, at)
    .map(({ word }) => word)
    .join(' ');
  return /^(?:, (?:named|called)|(?:, )?(?:whose name (?:was|is)|by the name of))$/.test(link)
    ? rest[at]
    : undefined;
}

/** What follows the brackets in "her brother (or half-brother) Hugh". */
function afterAside(last: Token): Token | undefined {
  if (wordBeside(last, 1) !== '(') return undefined;
  const closing = last.sentence.tokens.slice(last.index).find(({ word }) => word === ')');
  return closing && beside(closing, 1);
}

/** The name in "a tall boy named Hugh". */
function namedInAside(start: Token | undefined): Token | undefined {
  if (!start || !/^an?$/.test(start.word)) return undefined;
  let token = beside(start, 1);
  while (token && /^(?:ADJ|NOUN|NUM)$/.test(token.pos)) token = beside(token, 1);
  const name = token && /^(?:named|called)$/.test(token.word) ? beside(token, 1) : undefined;
  return isName(name) ? name : undefined;
}

/** "Ann, her sister,". */
export function namedBefore(first: Token, last: Token): Found {
  const name = beside(first, -2);
  if (!/^[,—(]$/.test(wordBeside(first, -1)) || !isName(name) || name.speech !== last.speech) {
    return undefined;
  }
  const isListed = goesOnAsList(last) || (wordBeside(name, -1) === ',' && isName(beside(name, -2)));
  const isClosed =
    isPunctuation(beside(last, 1)) || /^(?:who|whom|at|from)$/.test(wordBeside(last, 1));
  // "Ann, my child," is a fond call, not a statement.
  const hasOwnVerb =
    wordBeside(last, 1) === ',' && /^(?:is|was|has|had|does|says|said)$/.test(wordBeside(last, 2));
  const isFond = first.word === 'my' && isCalled(name) && !hasOwnVerb;
  if (
    isListed ||
    !isClosed ||
    isFond ||
    (wordBeside(name, -1) === 'of' && roleOf(beside(name, -2)))
  ) {
    return undefined;
  }
  return [[name], hasOwnVerb ? STRENGTH.afterComma : commaStrength(name)];
}

/** "Ann is her sister" and "her sister is Ann". */
export function predicated(first: Token, last: Token): Found {
  let verb = beside(first, -1);
  while (verb?.pos === 'ADV' && !/^(?:like|almost|as)$/.test(verb.word)) verb = beside(verb, -1);
  if (verb && (/^(?:be|become)$/.test(verb.lemma) || verb.word === "'s") && !isPossessive(last)) {
    const subject = verb.word === "'s" ? beside(verb, -1) : subjectOf(verb);
    const isWhole =
      !isVerb(beside(last, 1)) && wordBeside(verb, -1) !== 'so' && moodAt(verb) === 'asserted';
    return subject?.person && isWhole ? [[subject], STRENGTH.predicate] : undefined;
  }
  const name = beside(last, /^(?:called|named)$/.test(wordBeside(last, 2)) ? 3 : 2);
  const equates =
    beside(last, 1)?.lemma === 'be' && isName(name) && !isPossessive(name) && !last.name;
  return equates && moodAt(name) === 'asserted' ? [[name], STRENGTH.predicate] : undefined;
}

/** "Her sisters, Ann and Ida". */
export function listedAfter(last: Token): Found {
  const names: Token[] = [];
  let token = beside(last, /^[,—:]$/.test(wordBeside(last, 1)) ? 2 : 1);
  for (; isName(token); token = beside(token, wordBeside(token, 2) === 'and' ? 3 : 2)) {
    names.push(token);
    if (wordBeside(token, -1) === 'and') {
      return isPossessive(token) ? undefined : [names, STRENGTH.afterComma];
    }
    if (!/^(?:,|and)$/.test(wordBeside(token, 1))) break;
  }
  return undefined;
}
