import { basisOf, tell } from '../claims/finding.js';
import { moodAt, personFrom, subjectOf, type Mood } from '../text/clauses.js';
import {
  beforePhrase,
  isCalled,
  isDeterminer,
  isPossessive,
  isVerb,
  ownerOf,
} from '../text/grammar.js';
import { beside, wordBeside, type Sentence, type Token } from '../text/model.js';
import { PatternSet, type Match } from '../text/pattern.js';
import { GENDER_OF_PRONOUN } from '../text/pronouns.js';
import type { Feeling } from './feeling.js';
import { COLDNESS } from './lexicon/coldness.js';
import { COURTSHIP } from './lexicon/courtship.js';
import { DEALINGS } from './lexicon/dealings.js';
import { WARMTH } from './lexicon/warmth.js';
import { suitsOccasion } from './occasion.js';

type Kind = 'verbs' | 'states' | 'nouns' | 'idioms';

const KINDS: readonly Kind[] = ['verbs', 'states', 'nouns', 'idioms'];
/** This early in a speech, "he" takes up whom the last speaker meant. */
const WORDS_INTO_A_SPEECH = 25;
const CONFIDENCE = { named: 0.85, lossPerPronoun: 0.1, hearsay: 0.65 };

const PATTERNS = new PatternSet(
  [...COURTSHIP, ...WARMTH, ...COLDNESS, ...DEALINGS].flatMap((entry) =>
    KINDS.flatMap((kind) =>
      (entry[kind]?.split(/,\s+/) ?? []).map(
        (way) => [toPattern(kind, way), { kind, sense: entry }] as const,
      ),
    ),
  ),
  {
    WHO: (token) => token.person !== undefined && !isPossessive(token),
    COMMA: ({ word }) => word === ',',
    WHOSE: (token) => token.person !== undefined && (isPossessive(token) || token.word === 'her'),
  },
);

function toPattern(kind: Kind, way: string): string {
  if (kind === 'idioms') {
    return way
      .replace('@', 'doer:WHO')
      .replace("_'s", "other:WHOSE 's? ADJ*")
      .replace('_', 'other:WHO');
  }
  return way.replace(' ', kind === 'verbs' ? ' ADV? ' : ' ');
}

/** What a sentence says that one character feels for another, or does to them. */
export function findDeeds(sentence: Sentence): Feeling[] {
  return [...PATTERNS.matchAll(sentence)].flatMap(([match, { kind, sense }]) => {
    const [doer, other] = partiesTo(match, kind) ?? [];
    const { first: word, last } = match;
    if (
      !doer?.sure ||
      !other?.sure ||
      !doer.person ||
      !other.person ||
      other.speech !== word.speech
    ) {
      return [];
    }
    // Thanks to one's face are a set phrase, which has rules of its own.
    if (word.word === 'thank' && word.speech) return [];
    if (isOrder(word, doer) || !isTraceable(doer) || !isTraceable(other)) return [];
    const mood = moodOf(word, other);
    const shown =
      mood === 'asserted'
        ? sense
        : mood === 'denied' && kind !== 'nouns'
          ? sense.denied
          : undefined;
    if (!shown || !suitsOccasion(sense, sentence)) return [];
    const [source, target, speaker] = [doer.person, other.person, word.speech?.speaker];
    const isHearsay = word.speech !== undefined && speaker !== source;
    const pronouns = [doer, other].filter(({ name }) => !name).length;
    const cited = [word, doer, other, last] as const;
    const teller = speaker && word.speech?.speakerIsSure ? tell`${speaker} says` : 'It is said';
    const telling = tell`${source} ${shown.gloss} ${target} (“${phrase(cited)}”).`;
    const finding = {
      source,
      target,
      cited,
      label: shown.label,
      attitude: shown.attitude,
      mutual: shown.mutual,
      ends: shown.ends,
      reason: isHearsay ? tell`${teller} that ${telling}` : telling,
      basis: basisOf(word),
      confidence:
        (CONFIDENCE.named - pronouns * CONFIDENCE.lossPerPronoun) *
        (isHearsay ? CONFIDENCE.hearsay : 1),
    };
    return [{ finding, sense: shown, isHearsay }];
  });
}

/** What follows can take a feeling back: "she liked him less", "she liked him too little". */
function moodOf(word: Token, other: Token): Mood {
  const [mood, rest] = [moodAt(word), `${wordBeside(other, 1)} ${wordBeside(other, 2)}`];
  if (/^(?:less|no|not) /.test(rest)) return 'unreal';
  return mood === 'asserted' && /^(?:too|so|very) little/.test(rest) ? 'denied' : mood;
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
    : !speech || earlier.length < WORDS_INTO_A_SPEECH;
}

/** In "Ann, run and help Hugh", nobody has helped yet. */
function isOrder(verb: Token, doer: Token): boolean {
  return (
    verb.speech !== undefined &&
    verb.pos === 'VERB' &&
    (isCalled(doer) ||
      (doer.name !== undefined && verb.word === verb.lemma && wordBeside(verb, -1) !== 'not'))
  );
}

function phrase([word, , other, last]: readonly [Token, Token, Token, Token]): string {
  return word.sentence.paragraph.source
    .slice(word.start, Math.max(other.end, last.end))
    .replace(/[\s_*]+/g, ' ');
}

/** Who does it, and to whom. */
function partiesTo(
  { first, last, captured }: Match,
  kind: Kind,
): [Token | undefined, Token | undefined] | undefined {
  const object = personFrom(beside(last, 1));
  // In "she feared he was lost", he is not what she fears.
  if (object && kind === 'verbs' && opensClause(object)) return undefined;
  if (captured['doer']) return [captured['doer'], captured['other']];
  if (kind === 'idioms') {
    return first.pos === 'NOUN' ? undefined : [subjectOf(first), captured['other']];
  }
  if (kind === 'nouns') return [ownerOf(first) ?? feelerOf(first), object];
  if (kind === 'states') return [subjectOf(first), object];
  if (!isUsedAsVerb(first)) return undefined;
  if (!isPassive(first)) return [subjectOf(first), object];
  return wordBeside(last, 1) === 'by' ? [personFrom(beside(last, 2)), subjectOf(first)] : undefined;
}

function opensClause(object: Token): boolean {
  const next = beside(object, 1);
  if (/^(?:he|she|i)$/.test(object.word) || next?.word === 'being') return true;
  return !/^(?:him|her|me)$/.test(object.word) && isVerb(next) && !next?.word.endsWith('ing');
}

function isUsedAsVerb(verb: Token): boolean {
  const before = beside(verb, -1);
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

/** The one who "had a great respect for" someone. */
function feelerOf(noun: Token): Token | undefined {
  let before = beside(noun, -1);
  while (before && (/^(?:ADJ|ADV)$/.test(before.pos) || /^(?:a|an|the|such)$/.test(before.word))) {
    before = beside(before, -1);
  }
  return before && /^(?:have|feel|express|conceive|take)$/.test(before.lemma)
    ? subjectOf(before)
    : undefined;
}
