import { gendersAgree } from '../cast/person.js';
import { tell, type Cited } from '../claims/finding.js';
import { moodAt, subjectOf } from '../text/clauses.js';
import { isCalled, isPunctuation, isVerb } from '../text/grammar.js';
import { beside, wordBeside, type Sentence, type Speech, type Token } from '../text/model.js';
import { PatternSet } from '../text/pattern.js';
import { isSpeechVerb } from '../text/speech-tags.js';
import { fold, words } from '../text/words.js';
import { roleOf } from '../ties/roles.js';
import type { Feeling } from './feeling.js';
import { PROPOSAL } from './lexicon/courtship.js';
import type { Sense } from './lexicon/sense.js';
import { INSULTS, SPEECH_ACTS } from './lexicon/speech-acts.js';

const SET_PHRASES = new PatternSet(SPEECH_ACTS, {});

const PRAISE = words(`kind good generous brave wonderful charming amiable clever sweet lovely noble
  beautiful brilliant amazing delightful excellent agreeable splendid honest angel darling nice handsome
  pretty gentle loyal wise fine admirable sensible pleasant hero genius`);
const BLAME = words(`${INSULTS} cruel selfish hateful horrid horrible disagreeable wicked rude
  stupid odious insufferable vulgar arrogant conceited detestable awful mean pathetic vile false
  ungrateful insolent impertinent unpleasant nasty meddling spiteful foolish
  silly naughty shameful heartless useless dreadful abominable conceited sly dishonest disgusting`);

const ENDEARMENT: Sense = { label: 'Term of endearment', attitude: 4, gloss: 'speaks fondly to' };
const PET_NAME: Sense = {
  label: 'Calls by a pet name',
  attitude: 4,
  gloss: 'uses a fond name for',
};
const WARM: Sense = { label: 'Speaks warmly', attitude: 4, gloss: 'speaks warmly to' };
const SMILING: Sense = {
  label: 'Speaks with a smile',
  attitude: 4,
  gloss: 'smiles or laughs in speaking to',
};
const SHARP: Sense = { label: 'Speaks sharply', attitude: 2, gloss: 'speaks sharply to' };
const PRAISES: Sense = { label: 'Speaks in praise', attitude: 4, gloss: 'speaks well of' };
const BLAMES: Sense = { label: 'Speaks in censure', attitude: 2, gloss: 'speaks ill of' };

const EPITHETS = new Map<string, Sense>([
  ['dear', { label: 'Speaks with affection', attitude: 4, gloss: 'speaks fondly of' }],
  ['poor', { label: 'Speaks with pity', attitude: 4, gloss: 'speaks pityingly of' }],
]);
const ENDEARMENTS = words('dearest darling sweetheart beloved dearie honey sweetie');
const FOND_AFTER_MY = words('dear love friend pet lad chap precious angel');
const SMILES = words('smiling smilingly smile smiled grinning laughing laughed laughingly');
const WARM_MANNER = words(`kindly tenderly fondly affectionately gently lovingly gratefully
  soothingly cordially admiringly sympathetically reassuringly approvingly heartily
  good-humouredly good-naturedly playfully`);
const SHARP_MANNER = words(`angrily coldly sharply scornfully contemptuously furiously crossly icily
  irritably indignantly harshly sternly savagely resentfully disdainfully haughtily sarcastically
  curtly reproachfully severely fiercely rudely peevishly pettishly tartly hotly snapped snarled sneered hissed`);

const CONFIDENCE = { act: 0.7, opinion: 0.6, manner: 0.5, smile: 0.3 };

/** What a speaker shows by what they say and how they say it. */
export function findTalk(sentence: Sentence): Feeling[] {
  const acts = [...SET_PHRASES.matchAll(sentence)].flatMap(([{ first, last }, sense]) => {
    return (sense === PROPOSAL || isMeant(first)) && !first.isRetold
      ? spoken(first.speech, [first, last], sense, CONFIDENCE.act)
      : [];
  });
  return [
    ...acts,
    ...sentence.tokens.flatMap((token) => (token.speech ? inSpeech(token) : inTag(token))),
  ];
}

/** A set phrase is used as one, and is not part of "was shut up" or "no, thank you". */
function isMeant(first: Token): boolean {
  const before = beside(first, -1);
  if (/^(?:thanks|shut)$/.test(first.word)) {
    return isPunctuation(before) || /^(?:oh|just)$/.test(before?.word ?? '');
  }
  if (first.word === 'thank' && [before?.word, wordBeside(first, -2)].includes(',')) return false;
  const isBare = first.pos !== 'VERB' || (first.word === first.lemma && !isVerb(before));
  return isBare && before?.word !== 'to' && moodAt(first) === 'asserted';
}

function inSpeech(token: Token): Feeling[] {
  const { word, speech } = token;
  if (token.isRetold) return [];
  const next = beside(token, 1);
  const isFond =
    ENDEARMENTS.has(word) ||
    (FOND_AFTER_MY.has(word) && /^(?:my|old)$/.test(wordBeside(token, -1)));
  if ((isFond || /^(?:dear|sweet|good|gentle)$/.test(word)) && next && callsTheListener(next)) {
    return spoken(speech, [token, next], ENDEARMENT, CONFIDENCE.manner);
  }
  if (isFond && isCalled(token) && beside(token, 2)?.pos !== 'ADJ') {
    return spoken(speech, [token], ENDEARMENT, CONFIDENCE.manner);
  }
  if (isPetName(token) && isCalled(token) && namesItsSpeaker(token)) {
    return spoken(speech, [token], PET_NAME, CONFIDENCE.smile);
  }
  const epithet = next?.name && next.sure && !isCalled(next) ? EPITHETS.get(word) : undefined;
  if (epithet && next) return spoken(speech, [token, next], epithet, CONFIDENCE.manner, next);
  const sense = PRAISE.has(word) ? PRAISES : BLAME.has(word) ? BLAMES : undefined;
  const judged = sense && judgedBy(token);
  // "I'm fine" and "he's fine" speak of health.
  if (word === 'fine' && next?.pos !== 'NOUN') return [];
  if (!sense || !judged?.sure || moodAt(token) !== 'asserted') return [];
  return spoken(speech, [token, judged], sense, CONFIDENCE.opinion, judged);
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
  return (
    !!name && /^\S+(?:y|ie)$/.test(word) && !!person?.givenNames.has(word) && !usual.includes(word)
  );
}

/** Who is meant in "he is a very kind man" and "I think her rude". */
function judgedBy(quality: Token): Token | undefined {
  const named = beside(quality, 1);
  // "That odious Mr. Pell", but not "good Mr. Pell", which is mere courtesy.
  if (named?.name && BLAME.has(quality.word) && quality.pos === 'ADJ') return named;
  if (/^(?:to|at|enough|as|for|deal|many|about|of|well|sure|much)$/.test(wordBeside(quality, 1))) {
    return undefined;
  }
  const noun = named?.pos === 'ADJ' ? beside(quality, 2) : named;
  // In "awful hungry" and "pretty tired", the word is an adverb.
  if (named && /^(?:ADJ|ADV|VERB)$/.test(named.pos) && noun?.pos !== 'NOUN') return undefined;
  if (
    noun?.pos === 'NOUN' &&
    !/^(?:man|woman|girl|boy|fellow|person|creature|lady|friend|soul|child)$/.test(noun.word)
  ) {
    return undefined;
  }
  let before = beside(quality, -1);
  while (
    before &&
    (/^(?:a|an|the|such|so|very|most)$/.test(before.word) ||
      (before.pos === 'ADV' && !/^(?:too|as|less|how)$/.test(before.word)))
  ) {
    before = beside(before, -1);
  }
  if (before?.lemma === 'be' && before.word !== 'be') return subjectOf(before);
  return before && /^i (?:think|find)$/.test(`${wordBeside(before, -2)} ${wordBeside(before, -1)}`)
    ? before
    : undefined;
}

function inTag(token: Token): Feeling[] {
  const sense = SMILES.has(token.word)
    ? SMILING
    : WARM_MANNER.has(token.word)
      ? WARM
      : SHARP_MANNER.has(token.word)
        ? SHARP
        : undefined;
  if (!sense) return [];
  // A bitter smile is no sign of liking.
  if (sense === SMILING && (beside(token, -1)?.pos === 'ADJ' || beside(token, 1)?.pos === 'ADV')) {
    return [];
  }
  const near = [0, -1, -2, -3, -4, -5, 1].map((step) => beside(token, step));
  if (!near.some((word) => word && isSpeechVerb(word)) || wordBeside(token, -1) === 'not') {
    return [];
  }
  const speech = token.sentence.paragraph.speeches.find(
    ({ before, after }) => after.slice(0, 7).includes(token) || before.slice(-4).includes(token),
  );
  const said = speech?.tokens.at(speech.start < token.start ? -1 : 0);
  return said
    ? spoken(speech, [token, said], sense, sense === SMILING ? CONFIDENCE.smile : CONFIDENCE.manner)
    : [];
}

function spoken(
  speech: Speech | undefined,
  cited: Cited,
  sense: Sense,
  confidence: number,
  about?: Token,
): Feeling[] {
  const source = speech?.speakerIsSure ? speech.speaker : undefined;
  const target = about ? about.person : speech?.addresseeIsSure ? speech.addressee : undefined;
  if (!source || !target) return [];
  const [word, end = word] = cited;
  const isPhrase = word.speech && !about;
  const words = isPhrase ? word.sentence.paragraph.source.slice(word.start, end.end) : word.text;
  const reason = tell`${source} ${sense.gloss} ${target} (“${words.replace(/[\s_*]+/g, ' ')}”).`;
  const { label, attitude } = sense;
  const basis = word.speech ? 'SAID' : 'STATED';
  return [
    {
      finding: { source, target, cited, label, attitude, reason, confidence, basis },
      sense,
      isHearsay: false,
    },
  ];
}
