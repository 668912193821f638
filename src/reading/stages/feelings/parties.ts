import { beside, wordBeside, type Token } from '../../doc/text.js';
import { words } from '../../doc/words.js';
import { personFrom, subjectOf } from '../../english/clauses.js';
import {
  beforePhrase,
  isDeterminer,
  isPossessive,
  isSubject,
  isVerb,
  ownerOf,
} from '../../english/grammar.js';
import type { Match } from '../../english/pattern.js';
import { isSpeechVerb } from '../../english/speech-tags.js';
import type { Kind } from './lexicon/sense.js';

export type Parties = readonly [doer: Token | undefined, other: Token | undefined];

/** To admire or resent one of these is to admire or resent its owner. */
const TRAITS = words(`manner manners behaviour behavior conduct character courage kindness goodness
  generosity honesty pride arrogance insolence rudeness impertinence cruelty interference company
  society wit beauty judgment judgement loyalty patience spirit selfishness vanity`);
/** Trying one of these, or coming to do it, shows as much as doing it. */
const SHOWN_BY_TRYING = words(`comfort console soothe reassure cheer help assist protect defend
  shield rescue save welcome thank nurse embrace hug apologise apologize encourage`);
const SETS_ABOUT = words(`try endeavour endeavor attempt come go run hurry rush turn stop stay kneel
  rise offer strive seek`);

/** Who feels or does what a phrase says, and towards whom. */
export function partiesTo({ first, last, captured }: Match, kind: Kind): Parties | undefined {
  if (captured['doer']) return [captured['doer'], captured['other']];
  if (kind === 'idioms') {
    return isUsedAsNoun(first) ? undefined : [doerOf(first), captured['other']];
  }
  const object = objectAfter(last);
  if (kind === 'nouns') return [ownerOf(first) ?? feelerOf(first), object];
  if (kind === 'states') return [doerOf(first), object ?? relativeObject(first, last)];
  // In "she feared he was lost", he is not what she fears.
  if ((object && opensClause(object)) || !isUsedAsVerb(first)) return undefined;
  const parties = isPassive(first)
    ? ([wordBeside(last, 1) === 'by' ? objectAfter(last, 2) : undefined, subjectOf(first)] as const)
    : ([doerOf(first), object ?? relativeObject(first, last)] as const);
  return kind === 'stirs' ? [parties[1], ownerOfTrait(parties[0]) ?? parties[0]] : parties;
}

/** The "help" of "could not help liking him". */
export function helplessBefore(verb: Token): Token | undefined {
  const isHelpless = wordBeside(verb, -1) === 'help' && wordBeside(verb, -2) === 'not';
  return isHelpless ? beside(verb, -3) : undefined;
}

/** The subject, also of "said Ann, kissing him" and of "Ann ran to help him". */
export function doerOf(verb: Token): Token | undefined {
  const subject = subjectOf(helplessBefore(verb) ?? verb);
  const actor = actorInDirection(verb);
  if (actor ?? subject) return actor ?? subject;
  const [link, governor] = [wordBeside(verb, -1), beside(verb, -2)];
  if (link === 'to' && governor && SHOWN_BY_TRYING.has(verb.lemma)) {
    const isPast = SETS_ABOUT.has(governor.lemma) && !/ing$/.test(governor.word);
    return isPast && governor.word !== governor.lemma ? doerOf(governor) : undefined;
  }
  if (link !== ',' || !verb.word.endsWith('ing') || verb.speech) return undefined;
  const clause = verb.sentence.tokens.slice(0, verb.index);
  const people = clause
    .slice(clause.findLastIndex(({ word, speech }) => speech ?? /^[;:]$/.test(word)) + 1)
    .filter((token) => token.person && !isPossessive(token) && !token.word.endsWith('self'));
  const actors = people.filter((token) => {
    const before = beside(token, -1);
    return isSubject(token) || (before && isSpeechVerb(before) && before.lemma !== 'tell');
  });
  return actors.length === 1 && actors[0] === people[0] ? actors[0] : undefined;
}

/** A stage direction that names no one first, such as "[Kisses her.]", is about the speaker. */
export function actorInDirection({ sentence, speech, index }: Token): Token | undefined {
  const label = speech ? undefined : sentence.paragraph.speeches[0]?.label;
  if (!label) return undefined;
  const earlier = sentence.tokens.slice(0, index);
  const opening = earlier.findLastIndex(({ word }) => word === '[' || word === '(');
  const hasOwnSubject = earlier
    .slice(opening + 1)
    .some((token, i) => (token.person ?? token.word === 'they') && (i === 0 || isSubject(token)));
  const isPlain = earlier.at(-1)?.word !== 'to' && !isDeterminer(earlier[opening + 1]);
  return isPlain && !hasOwnSubject ? label : undefined;
}

/** Those who share a part: "Ann and Hugh thanked her", "she kissed Ann and Hugh". */
export function withPartners([doer, other]: Parties): Parties[] {
  const fellow = doer && wordBeside(doer, -1) === 'and' ? beside(doer, -2) : undefined;
  const second = other && wordBeside(other, 1) === 'and' ? beside(other, 2) : undefined;
  const opensClause = fellow?.name && /^[;"]?$/.test(wordBeside(fellow, -1));
  const endsClause = second?.name && /^(?:[.;!]|both|too|for)$/.test(wordBeside(second, 1));
  return [
    [doer, other],
    ...(opensClause && fellow !== other ? [[fellow, other] as const] : []),
    ...(endsClause ? [[doer, second] as const] : []),
  ];
}

function objectAfter(last: Token, distance = 1): Token | undefined {
  const start = beside(last, distance);
  const trait = [1, 2, 3]
    .map((step) => beside(last, distance + step))
    .find((token) => start && ownerOfTrait(token) === start);
  return personFrom(start) ?? (trait && last.word !== 'at' ? start : undefined);
}

export function ownerOfTrait(noun: Token | undefined): Token | undefined {
  return noun && TRAITS.has(noun.word) ? ownerOf(noun) : undefined;
}

/** The object of "Hugh, whom she adored". */
function relativeObject(verb: Token, last: Token): Token | undefined {
  const subject = subjectOf(verb);
  if (!subject || wordBeside(subject, -1) !== 'whom') return undefined;
  const next = beside(last, 1);
  if (next && !/^(?:PUNCT|ADV|CCONJ)$/.test(next.pos)) return undefined;
  return beside(subject, wordBeside(subject, -2) === ',' ? -3 : -2);
}

function opensClause(object: Token): boolean {
  const next = beside(object, 1);
  if (/^(?:he|she|i)$/.test(object.word) || next?.word === 'being') return true;
  return !/^(?:him|her|me)$/.test(object.word) && isVerb(next) && !next?.word.endsWith('ing');
}

/** The tagger takes many a verb for a noun, so the word before has the last say. */
function isUsedAsNoun(word: Token): boolean {
  const hasSubject = !!beside(word, -1)?.name || /^(?:i|he|she)$/.test(wordBeside(word, -1));
  return word.pos === 'NOUN' && !/(?:ed|ing|s)$/.test(word.word) && !hasSubject;
}

function isUsedAsVerb(verb: Token): boolean {
  if (/^[[(]$/.test(wordBeside(verb, -1)) && /(?:s|ing)$/.test(verb.word)) return true;
  const before = beside(verb, -1);
  if (helplessBefore(verb) ?? (before?.name && verb.word.endsWith('s'))) return true;
  if (verb.word === 'like') {
    return (
      /^(?:i|not|do|really|you)$/.test(before?.word ?? '') &&
      !/^(?:be|look|seem)$/.test(beside(verb, -2)?.lemma ?? '')
    );
  }
  if (
    /^(?:him|me|you|thee)$/.test(wordBeside(verb, 1)) &&
    !isDeterminer(beforePhrase(verb)) &&
    !ownerOf(verb)
  ) {
    return true;
  }
  return verb.pos === 'VERB' || /^(?:i|he|she)$/.test(before?.word ?? '') || /ed$/.test(verb.word);
}

function isPassive(verb: Token): boolean {
  let before = beside(verb, -1);
  while (before?.pos === 'ADV' || before?.word === 'not') before = beside(before, -1);
  return before?.lemma === 'be' && !verb.word.endsWith('ing');
}

/** The one who "had a great respect for" someone, or "felt a rush of pity for" them. */
function feelerOf(noun: Token): Token | undefined {
  const modifies = /^(?:an?|the|such|some|much|of|with|deal|rush|surge|wave|pang|stab|sort|kind)$/;
  let before = beside(noun, -1);
  while (before && (/^(?:ADJ|ADV)$/.test(before.pos) || modifies.test(before.word))) {
    before = beside(before, -1);
  }
  const feels = /^(?:have|feel|express|conceive|take|show|entertain|harbour|harbor|fill)$/;
  return before && feels.test(before.lemma) ? doerOf(before) : undefined;
}
