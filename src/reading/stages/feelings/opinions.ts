import type { Feeling, Sense } from '../../doc/feeling.js';
import { beside, wordBeside, type Token } from '../../doc/text.js';
import { moodAt, personFrom, subjectOf } from '../../english/clauses.js';
import { isCalled, isPunctuation, ownerOf } from '../../english/grammar.js';
import { BLAME, PERSON_NOUNS, PRAISE, VICES, VIRTUES } from './lexicon/qualities.js';
import { doerOf, ownerOfTrait } from './parties.js';
import { shown, spoken } from './spoken.js';

const PRAISES: Sense = { label: 'Speaks in praise', attitude: 4, gloss: 'speaks well of' };
const BLAMES: Sense = { label: 'Speaks in censure', attitude: 2, gloss: 'speaks ill of' };
const THINKS_WELL: Sense = { label: 'Holds a good opinion', attitude: 4, gloss: 'thinks well of' };
const THINKS_ILL: Sense = { label: 'Holds a poor opinion', attitude: 2, gloss: 'thinks ill of' };
const FONDNESS: Sense = {
  label: 'Speaks with affection',
  attitude: 4,
  gloss: 'speaks fondly of',
  isCivility: true,
};
const PITY: Sense = {
  label: 'Speaks with pity',
  attitude: 4,
  gloss: 'speaks pityingly of',
  isCivility: true,
};

const EPITHETS = new Map([
  ...['dear', 'dearest', 'darling', 'beloved', 'sweet'].map((word) => [word, FONDNESS] as const),
  ['poor', PITY],
]);
const JUDGING = /^(?:think|find|consider|pronounce|call)$/;
const CONFIDENCE = { opinion: 0.6, epithet: 0.5 };

/** What a word of praise or blame shows of the one who says or thinks it. */
export function findOpinion(token: Token): Feeling[] {
  const { word, speech, isRetold, name } = token;
  if (isRetold || name) return [];
  const epithet = EPITHETS.get(word);
  const bearer = epithet && speech && bearerOf(token);
  if (bearer) return spoken(speech, [token, bearer], epithet, CONFIDENCE.epithet, bearer);
  const isTrait = VIRTUES.has(word) || VICES.has(word);
  if (!isTrait && !PRAISE.has(word) && !BLAME.has(word)) return [];
  if (isTrait && wordBeside(token, 2) === 'not') return [];
  const isPraise = PRAISE.has(word) || VIRTUES.has(word);
  const judged = isTrait ? speech && ownerOf(token) : judgedBy(token);
  if (!judged?.person) return [];
  const verb = isTrait ? undefined : beside(judged, -1);
  const isThought = verb && JUDGING.test(verb.lemma) && judged.index < token.index;
  if (moodAt(isThought ? verb : token) !== 'asserted') return [];
  const judge = isThought ? doerOf(verb) : undefined;
  if (speech) {
    // "They called him a fool" and "I thought you kind" do not say what the speaker thinks now.
    if (isThought && (judge?.word !== 'i' || verb.word !== verb.lemma)) return [];
    const sense = isPraise ? PRAISES : BLAMES;
    return spoken(speech, [token, judged], sense, CONFIDENCE.opinion, judged);
  }
  if (!judge?.person || !judge.sure || !judged.sure) return [];
  const sense = isPraise ? THINKS_WELL : THINKS_ILL;
  const cited = [token, judge, judged] as const;
  return [shown(judge.person, judged.person, cited, sense, CONFIDENCE.opinion, token.text)];
}

/** Who is meant by "poor little Ann" and "my dear father". */
function bearerOf(epithet: Token): Token | undefined {
  const isDoubled = /^(?:little|old|dear|young)$/.test(wordBeside(epithet, 1));
  const next = beside(epithet, isDoubled ? 2 : 1);
  if (!next?.person || !next.sure || next.pos === 'PRON' || isCalled(next)) return undefined;
  // "Your dear Ann" is dear to someone else.
  const isAnothers = /^(?:your|his|her|their|'s)$/.test(wordBeside(epithet, -1));
  return isAnothers && epithet.word !== 'poor' ? undefined : next;
}

/** Who is meant in "he is a very kind man", "how kind you are" and "I think her rude". */
function judgedBy(quality: Token): Token | undefined {
  const next = beside(quality, 1);
  // "That odious Mr. Pell", but not "good Mr. Pell", which is mere courtesy.
  const isPointedAt = quality.pos === 'ADJ' || /^(?:that|this)$/.test(wordBeside(quality, -1));
  if (next?.name && BLAME.has(quality.word) && isPointedAt) return quality.speech && next;
  // "It was kind of Ann", "her charming manners".
  if (
    next?.word === 'of' &&
    (quality.pos === 'ADJ' || quality.word === 'kind') &&
    isSaidOfAnAct(quality)
  )
    return personFrom(beside(quality, 2));
  if (quality.speech && quality.pos === 'ADJ' && ownerOfTrait(next) && quality.word !== 'good')
    return ownerOfTrait(next);
  const last = endOfQuality(quality);
  if (!last) return undefined;
  let before = beside(quality, -1);
  while (before && leadsUpToQuality(before)) before = beside(before, -1);
  if (!before) return undefined;
  if (/^(?:how|what)$/.test(before.word)) {
    const isExclaimed = isPunctuation(beside(before, -1)) && beside(last, 2)?.lemma === 'be';
    return isExclaimed ? beside(last, 1) : undefined;
  }
  if (wordBeside(before, -1) === 'once') return undefined;
  if (wordBeside(before, -1) === 'who' && !beside(before, -3)?.name) return undefined;
  if (isCopula(before)) {
    const subject = subjectOf(before);
    return ownerOfTrait(subject) ?? subject;
  }
  if (before.lemma === 'look' && /^(?:lovely|beautiful|handsome|gorgeous)$/.test(quality.word)) {
    return subjectOf(before);
  }
  const isJudged = JUDGING.test(beside(before, -1)?.lemma ?? '');
  return isJudged && (before.word !== 'her' || last === quality) ? before : undefined;
}

function isCopula(token: Token): boolean {
  // Before "a" or "the", "Hugh's" can only be "Hugh is".
  if (token.word === "'s" && /^(?:an?|the|such)$/.test(wordBeside(token, 1))) return true;
  return token.word === 'art' || (/^(?:be|seem)$/.test(token.lemma) && token.word !== 'be');
}

function isSaidOfAnAct(quality: Token): boolean {
  // In "that kind of man", no act is judged.
  if (wordBeside(quality, -1) === 'that' || !/^(?:to|[,.!;])$/.test(wordBeside(quality, 3)))
    return false;
  const lead = [-1, -2, -3, -4].map((step) => wordBeside(quality, step));
  return (
    lead.some((word) => /^(?:it|that|how)$/.test(word)) &&
    !lead.some((word) => /^(?:the|a|what)$/.test(word))
  );
}

/** The last word of "kind" or "kind old man", unless what follows gives it another sense. */
function endOfQuality(quality: Token): Token | undefined {
  const next = beside(quality, 1);
  if (
    /^(?:to|at|enough|as|for|deal|many|about|of|well|sure|much|off|with)$/.test(next?.word ?? '')
  ) {
    return quality.pos === 'NOUN' && /^(?:to|for)$/.test(next?.word ?? '') ? quality : undefined;
  }
  const noun = next?.pos === 'ADJ' ? beside(quality, 2) : next;
  if (noun?.pos === 'NOUN') return PERSON_NOUNS.has(noun.word) ? noun : undefined;
  // "He's fine" speaks of health, and in "awful hungry" the word is an adverb.
  const isAdverb = next && /^(?:ADJ|ADV|VERB)$/.test(next.pos);
  const isPlace =
    /^(?:best|worst)$/.test(quality.word) &&
    !(wordBeside(quality, -1) === 'the' && isPunctuation(next));
  return isAdverb || isPlace || quality.word === 'fine' ? undefined : quality;
}

function leadsUpToQuality({ word, pos }: Token): boolean {
  if (/^(?:an?|the|such|so|very|most|real|perfect|complete|little|old|damn|bloody)$/.test(word)) {
    return true;
  }
  return pos === 'ADV' && !/^(?:too|as|less|how|not|never)$/.test(word);
}
