import { beside, wordBeside, type Speech, type Token } from '../doc/text.js';
import { words } from '../doc/words.js';
import { isPossessive, isPunctuation, isSubject, isVerb } from './grammar.js';

const SPEECH_VERBS = words(`say cry reply ask answer add continue exclaim whisper murmur mutter
  shout call return observe remark repeat resume rejoin retort demand inquire enquire declare
  interrupt begin sigh laugh snap growl scream yell protest agree admit insist explain suggest
  stammer sob gasp plead urge respond pursue interpose conclude announce roar hiss sneer groan
  falter breathe tell think mumble offer warn persist assent echo confess beg whimper speak`);
const LONGEST_LEAD_IN = 16;
const SPEAKING_PRONOUNS = words('he she i');

export function isSpeechVerb({ lemma, name }: Token): boolean {
  return !name && SPEECH_VERBS.has(lemma);
}

/** False for a word or phrase that the narration merely puts in quotation marks. */
export function isSpoken({ tokens, before, label, unclosed }: Speech): boolean {
  if (label || unclosed) return tokens.length > 0;
  const lead = before.at(-1);
  if (!lead) return tokens.length > 0;
  return isPunctuation(lead)
    ? isPunctuation(tokens.at(-1)) || tokens.length > 4
    : tokens.length > 8;
}

/** The word that says who speaks: a label, or the subject of "said". */
export function tagOf(speech: Speech): Token | undefined {
  return (
    speech.label ??
    (isSpoken(speech) ? (tagAfter(speech) ?? subjectOfLeadIn(speech.before)) : undefined)
  );
}

function tagAfter({ after, tokens }: Speech): Token | undefined {
  const rest = after.slice(0, 9);
  while (rest[0] && isPunctuation(rest[0])) rest.shift();
  if (rest[0]?.pos === 'ADV' && isVerb(rest[1])) rest.shift();
  const [first] = rest;
  if (!first) return undefined;
  const runsOn = tokens.at(-1)?.word === ',' || /^\p{Ll}/u.test(first.text);
  if (isSpeechVerb(first) || (runsOn && isVerb(first))) {
    return headOf(rest.slice(/^(?:in|on|out)$/.test(rest[1]?.word ?? '') ? 2 : 1));
  }
  const subject = headOf(rest);
  if (!subject) return undefined;
  const verb = rest
    .slice(rest.indexOf(subject) + 1)
    .find(({ pos }) => pos !== 'ADV' && pos !== 'AUX');
  if (verb && isSpeechVerb(verb)) {
    return runsOn || tokens.at(-1)?.word !== '.' ? subject : undefined;
  }
  return runsOn && isVerb(verb) ? subject : undefined;
}

/** Who speaks after narration that ends "and Ann said,". */
export function subjectOfLeadIn(narration: readonly Token[]): Token | undefined {
  const last = narration.at(-1);
  if (!last || !/^[,:—]$/.test(last.word)) return undefined;
  const lead = narration.filter(({ sentence }) => sentence === last.sentence);
  const verb = lead.slice(-LONGEST_LEAD_IN).findLast(isSpeechVerb);
  const subjects = lead.filter((token) => isNominal(token) && isSubject(token));
  if (!verb) return subjects.length === 1 ? subjects[0] : undefined;
  // In "I heard him say", the one who hears does not speak.
  const heard = beside(verb, -2)?.lemma === 'hear' ? beside(verb, -1) : undefined;
  if (heard) return heard;
  const inverted = verb.index <= 1 ? headOf(lead.slice(lead.indexOf(verb) + 1)) : undefined;
  const subject = subjects.findLast(({ index }) => index < verb.index);
  // In "Ann, seeing that he was hurt, said", the nearest subject is not the speaker.
  const isSubordinate =
    subject &&
    subjects.length > 1 &&
    /^(?:that|as|which|whom|what|if|how)$/.test(wordBeside(subject, -1));
  return inverted ?? (isSubordinate ? undefined : subject);
}

function isNominal({ name, word }: Token): boolean {
  return name !== undefined || SPEAKING_PRONOUNS.has(word);
}

/** The head of the noun phrase that opens these tokens. */
function headOf(tokens: readonly Token[]): Token | undefined {
  for (const token of tokens) {
    if (isPossessive(token) || token.word === "'s" || token.word === 'her') continue;
    if (isNominal(token)) return token;
    if (token.pos === 'NOUN' || token.pos === 'PROPN') {
      const next = beside(token, 1);
      if (next?.name || (next?.pos === 'NOUN' && !isSpeechVerb(next))) continue;
      return token;
    }
    const isEpithet = token.pos !== 'ADP' && /(?:al|ful|ous|ish|ive)$/.test(token.word);
    if (token.pos !== 'DET' && token.pos !== 'ADJ' && !isEpithet) return undefined;
  }
  return undefined;
}
