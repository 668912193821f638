import type { Feeling, Sense } from '../../doc/feeling.js';
import { gendersAgree } from '../../doc/person.js';
import { beside, wordBeside, type Sentence, type Token } from '../../doc/text.js';
import { fold, words } from '../../doc/words.js';
import { speaksToTheFace } from '../../english/certainty.js';
import { moodAt } from '../../english/clauses.js';
import { isCalled, isPunctuation, isVerb } from '../../english/grammar.js';
import { PatternSet } from '../../english/pattern.js';
import { roleOf } from '../../english/roles.js';
import { scan } from '../../english/scan.js';
import { PROPOSAL } from './lexicon/courtship.js';
import { INSULTS } from './lexicon/qualities.js';
import { INSULT, SPEECH_ACTS } from './lexicon/speech-acts.js';
import { findManner } from './manner.js';
import { findOpinion } from './opinions.js';
import { spoken } from './spoken.js';

const SET_PHRASES = new PatternSet(SPEECH_ACTS, { END: isPunctuation });

const ENDEARMENT: Sense = {
  label: 'Term of endearment',
  attitude: 4,
  gloss: 'speaks fondly to',
  isCivility: true,
};
const COURTESY: Sense = {
  label: 'Courteous address',
  attitude: 4,
  gloss: 'speaks courteously to',
  isCivility: true,
};
const PET_NAME: Sense = {
  label: 'Calls by a pet name',
  attitude: 4,
  gloss: 'uses a fond name for',
};
const ABUSE = words(INSULTS);
const ENDEARMENTS = words(
  'dearest darling sweetheart beloved dearie deary honey sweetie babe sweetling',
);
const FOND_AFTER_MY = words(
  'dear love friend pet lad lass chap precious angel sweet treasure lamb child boy',
);

const CONFIDENCE = { act: 0.7, endearment: 0.5, petName: 0.3 };

/** What a speaker shows by what they say and how they say it. */
export function findTalk(sentence: Sentence): Feeling[] {
  const acts = [...SET_PHRASES.matchAll(sentence)].flatMap(([{ first, last }, sense]) => {
    return (sense.isAsked
      ? isPunctuation(beside(first, -1))
      : sense === PROPOSAL || isMeant(first)) && !first.isRetold
      ? spoken(first.speech, [first, last], sense, CONFIDENCE.act)
      : [];
  });
  return [...acts, ...scan([sentence], inAddress, findOpinion, findManner)];
}

/** A set phrase is used as one, and is not part of "was shut up" or "no, thank you". */
function isMeant(first: Token): boolean {
  const before = beside(first, -1);
  if (
    /^(?:thanks|shut|get|go|good|sorry|take|there|congratulations|welcome|liar|come|bless)$/.test(
      first.word,
    )
  ) {
    return isPunctuation(before) || /^(?:oh|just)$/.test(before?.word ?? '');
  }
  if (first.word === 'thank' && [before?.word, wordBeside(first, -2)].includes(',')) return false;
  const isBare = first.pos !== 'VERB' || (first.word === first.lemma && !isVerb(before));
  return isBare && before?.word !== 'to' && moodAt(first) === 'asserted';
}

function inAddress(token: Token): Feeling[] {
  const { word, speech } = token;
  if (!speech || token.isRetold) return [];
  const next = beside(token, /^(?:little|old|young|dear)$/.test(wordBeside(token, 1)) ? 2 : 1);
  const isFond =
    ENDEARMENTS.has(word) ||
    (FOND_AFTER_MY.has(word) && /^(?:my|old|dear)$/.test(wordBeside(token, -1)));
  if ((isFond || /^(?:dear|sweet|good|gentle)$/.test(word)) && next && callsTheListener(next)) {
    const sense = /^(?:good|gentle)$/.test(word) ? COURTESY : ENDEARMENT;
    return spoken(speech, [token, next], sense, CONFIDENCE.endearment);
  }
  if ((isFond || isBareDear(token)) && isCalled(token) && beside(token, 2)?.pos !== 'ADJ') {
    return spoken(speech, [token], ENDEARMENT, CONFIDENCE.endearment);
  }
  if (
    ABUSE.has(word) &&
    isCalled(token) &&
    wordBeside(token, -1) === ',' &&
    speaksToTheFace(token)
  ) {
    return spoken(speech, [token], INSULT, CONFIDENCE.endearment);
  }
  if (isPetName(token) && isCalled(token) && namesItsSpeaker(token)) {
    return spoken(speech, [token], PET_NAME, CONFIDENCE.petName);
  }
  return [];
}

/** "Yes, dear", but not "Oh, dear". */
function isBareDear(token: Token): boolean {
  const isSigh = /^(?:oh|o|dear)$/.test(wordBeside(token, -2));
  return token.word === 'dear' && wordBeside(token, -1) === ',' && !isSigh;
}

/** So slight a sign is not worth a guess at who speaks. */
function namesItsSpeaker({ speech, sentence }: Token): boolean {
  return sentence.paragraph.tokens.some(
    (token) =>
      !token.speech && (token.name ?? token.word === 'i') && token.person === speech?.speaker,
  );
}

function callsTheListener(token: Token): boolean {
  const [listener, role] = [token.speech?.addressee, roleOf(token)];
  const fits = role
    ? gendersAgree(role.gender, listener?.gender)
    : token.name && token.person === listener;
  return fits === true && isCalled(token);
}

/** "Mummy", or "Sammy" for one whom the narration calls Samuel. */
function isPetName({ word, name, person }: Token): boolean {
  if (/^(?:mamma|mama|papa|mummy|mommy|daddy|auntie|aunty|granny)$/.test(word)) return true;
  const usual = fold(person?.names[0]?.name ?? '').split(' ');
  const hasFullerName = [...(person?.givenNames ?? [])].some((given) => !/(?:y|ie)$/.test(given));
  return (
    !!name &&
    hasFullerName &&
    /^\S+(?:y|ie)$/.test(word) &&
    !!person?.givenNames.has(word) &&
    !usual.includes(word)
  );
}
