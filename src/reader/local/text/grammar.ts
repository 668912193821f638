import { beside, wordBeside, type Token } from './model.js';
import { words } from './words.js';

const SPEECH_VERBS = words(`say cry reply ask answer add continue exclaim whisper murmur mutter
  shout call return observe remark repeat resume rejoin retort demand inquire enquire declare
  interrupt begin sigh laugh snap growl scream yell protest agree admit insist explain suggest
  stammer sob gasp plead urge respond pursue interpose conclude announce roar hiss sneer groan
  falter breathe tell think go mumble offer warn persist assent echo confess beg whimper`);
const POSSESSIVES = words('his her my your our their thy');
const UNREAL = words(`not never nor neither no nobody hardly scarcely if unless whether would could
  should might may must will shall can cannot 'd wish hope suppose perhaps maybe pretend imagine
  fancy lest without doubt expect until want`);
const CLAUSE_ENDS = words('; : — " but yet');

export function isSpeechVerb({ lemma, word, name }: Token): boolean {
  return !name && SPEECH_VERBS.has(lemma) && !word.endsWith('ing');
}

export function isPunctuation(token: Token | undefined): boolean {
  return !token || !/[\p{L}\d]/u.test(token.word);
}

/** "his" and "Ann's", but "her" only before a noun. */
export function isPossessive(token: Token): boolean {
  if (token.name) return wordBeside(token, 1) === "'s";
  if (token.word !== 'her') return POSSESSIVES.has(token.word);
  const next = beside(token, 1);
  if (next?.pos === 'ADJ')
    return !isPunctuation(beside(token, 2)) && beside(token, 2)?.pos !== 'ADP';
  return next?.pos === 'NOUN' || next?.pos === 'PROPN' || next?.pos === 'NUM';
}

/** A word that stands alone in a speech, as a name does when someone is called by it. */
export function isSetOff(token: Token): boolean {
  let before = -1;
  while (/^(?:my|dear|dearest|good|poor|little|old|oh|sweet|own)$/.test(wordBeside(token, before)))
    before--;
  const opens =
    isPunctuation(beside(token, before)) ||
    /^(?:oh|hi|hey|hello)$/.test(wordBeside(token, before + 1));
  return token.speech !== undefined && opens && /^[,.!?;—"']?$/.test(wordBeside(token, 1));
}

/** False under a negation, a wish, a condition or a question. */
export function isAsserted(first: Token, last: Token): boolean {
  const { tokens } = first.sentence;
  for (let i = last.index; i >= 0; i--) {
    const { word, lemma } = tokens[i] as Token;
    if (i < first.index && CLAUSE_ENDS.has(word)) break;
    if (UNREAL.has(word) || UNREAL.has(lemma)) return false;
  }
  return tokens.slice(last.index).find(({ word }) => /^[?.!;"]/.test(word))?.word !== '?';
}
