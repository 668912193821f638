import { beside, wordBeside, type Token } from '../doc/text.js';
import { words } from '../doc/words.js';
import { isPossessive, isPunctuation, isSubject, isVerb } from './grammar.js';

export type Mood = 'asserted' | 'denied' | 'unreal';

const NEGATIONS = words(
  'not never nor neither no nobody none hardly scarcely seldom rarely cannot without',
);
const MODALS = words("would could should might may must will shall can cannot 'd ought");
const CONDITIONS = words('if unless whether suppose supposing lest until till perhaps maybe');
const DOUBTS =
  words(`pretend imagine imaginary instead fancy doubt expect wish hope wonder suspect dream persuade
  rumour possibility idea probably possible impossible likely affect feign report`);
const BELIEFS = words('think believe seem appear guess afraid fear conclude');
const HARD_BREAKS = words('; : " but yet ( )');
const SOFT_BREAKS = words(', — because for');
/** After these, "to" starts something that does happen. */
const FOLLOWED_THROUGH = words('begin learn grow continue use stoop bend hasten manage');

/** Whether the text asserts what a word says, denies it, or only wishes, supposes or asks it. */
export function moodAt(token: Token): Mood {
  const { tokens } = token.sentence;
  const ending = tokens.slice(token.index).find(({ word }) => /^[?.!;"]$/.test(word));
  if (ending?.word === '?') return 'unreal';
  let mood: Mood = 'asserted';
  let breaks = 0;
  let isOwnClause = true;
  for (let i = token.index - 1; i >= 0 && breaks < 2; i--) {
    const { word, lemma, speech, name } = tokens[i] as Token;
    if (speech !== token.speech || HARD_BREAKS.has(word)) break;
    if (name || /^(?:i|he|she)$/.test(word)) isOwnClause = false;
    if (name) continue;
    if (word === 'because' && tokens[i - 1]?.word === 'not') return 'unreal';
    if (SOFT_BREAKS.has(word) || (word === 'and' && !isOwnClause)) breaks++;
    if (CONDITIONS.has(word) || isInvertedCondition(tokens[i] as Token)) return 'unreal';
    if (breaks > 0) continue;
    // "Say you love me" asks for it.
    if (
      word === 'say' &&
      (i === 0 || /^(?:please|do|just|only|[,"'])$/.test(tokens[i - 1]?.word ?? ''))
    )
      return 'unreal';
    const isOwnBelief = tokens[i - 1]?.word === 'i' && word === lemma;
    if (DOUBTS.has(lemma) || (BELIEFS.has(lemma) && !isOwnBelief)) return 'unreal';
    if (
      MODALS.has(word) &&
      isOwnClause &&
      token.pos !== 'NOUN' &&
      tokens[i + 1]?.word !== 'always'
    ) {
      return 'unreal';
    }
    if (!NEGATIONS.has(word)) continue;
    if (mood === 'denied' || token.index - i > 2) return 'unreal';
    mood = 'denied';
  }
  return mood;
}

/** "Had she loved him" and "were he her brother". */
function isInvertedCondition(token: Token): boolean {
  const next = beside(token, 1);
  return (
    /^(?:had|were)$/.test(token.word) &&
    isPunctuation(beside(token, -1)) &&
    (!!next?.person || next?.word === 'the')
  );
}

function isFiller(token: Token | undefined): boolean {
  if (!token) return false;
  return (
    token.pos === 'ADV' ||
    token.pos === 'AUX' ||
    /^(?:not|never|so|very|too|both|all|much|quite|no|longer)$/.test(token.word)
  );
}

/** Who does a verb, or is what an adjective says. */
export function subjectOf(predicate: Token): Token | undefined {
  let before = beside(predicate, -1);
  while (before && isFiller(before)) before = beside(before, -1);
  if (!before || before.speech !== predicate.speech) return undefined;
  if (/^(?:feel|grow|become|get)$/.test(before.lemma) && predicate.pos !== 'NOUN') {
    return subjectOf(before);
  }
  if (before.word === 'to') {
    const governor = beside(before, -1);
    return governor && FOLLOWED_THROUGH.has(governor.lemma) ? subjectOf(governor) : undefined;
  }
  if (before.word === 'who') {
    return wordBeside(before, -2) === 'and'
      ? undefined
      : beside(before, wordBeside(before, -1) === ',' ? -2 : -1);
  }
  const named = beside(before, -1);
  const isDescribed =
    before.word === ',' && predicate.word.endsWith('ing') && named?.name && isSubject(named);
  if (isDescribed) return named;
  const beforeAside = before.word === ',' ? subjectBeforeAside(before) : undefined;
  if (beforeAside) return beforeAside;
  const isFinite =
    isVerb(beside(before, 1)) && beside(before, 1)?.word !== beside(before, 1)?.lemma;
  if (/^(?:and|but|then)$/.test(before.word) || (before.word === ',' && isFinite)) {
    return sharedSubject(before);
  }
  const isObject =
    /^(?:him|her|me|his|my|your)$/.test(before.word) ||
    /^(?:of|to|with|for|at|from|by|in|on)$/.test(wordBeside(before, -1));
  return isObject || isPunctuation(before) ? undefined : before;
}

/** The subject of "Ann, who was nine, hated him" and of "Ann, his sister, hated him". */
function subjectBeforeAside(closing: Token): Token | undefined {
  const earlier = closing.sentence.tokens.slice(0, closing.index);
  const opening = earlier.findLast(({ word }) => word === ',');
  const subject = opening && beside(opening, -1);
  if (!subject?.name || !isVerb(beside(closing, 1)) || beside(closing, 1)?.word.endsWith('ing')) {
    return undefined;
  }
  const isObject = earlier
    .slice(0, subject.index)
    .some((token) => isVerb(token) || token.pos === 'ADP');
  return isObject ? undefined : subject;
}

/** The subject of "Ann rose and kissed him", provided that no other clause comes between. */
function sharedSubject(link: Token): Token | undefined {
  let verbs = 0;
  for (
    let token = beside(link, -1);
    token && token.speech === link.speech;
    token = beside(token, -1)
  ) {
    if (/^(?:;|:|"|who|which|that|whom)$/.test(token.word)) return undefined;
    const isInverted =
      token.person &&
      [-2, -3].some((step) => wordBeside(token, step) === '"' && isVerb(beside(token, step + 1)));
    const isNominal = /^(?:NOUN|PROPN|PRON)$/.test(token.pos);
    if (
      isInverted ||
      (isNominal &&
        verbs > 0 &&
        isSubject(token) &&
        (token.person ?? !beside(token, 1)?.word.endsWith('ing')))
    ) {
      return token;
    }
    if (isVerb(token) || /^(?:i|he|she)$/.test(wordBeside(token, -1))) verbs++;
  }
  return undefined;
}

/** The person in the noun phrase that starts here: "him", "poor Ann", "her old aunt". */
export function personFrom(start: Token | undefined): Token | undefined {
  for (let token = start; token; token = beside(token, 1)) {
    const leadsOn =
      isPossessive(token) || token.pos === 'ADJ' || /^(?:the|'s|'|dear|own)$/.test(token.word);
    if (!leadsOn) return token.person && !token.word.endsWith('self') ? token : undefined;
  }
  return undefined;
}
