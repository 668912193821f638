import { type Feeling, feelingOf } from '../../doc/feeling.js';
import { basisOf, tell } from '../../doc/finding.js';
import type { Person } from '../../doc/person.js';
import { wordBeside, type Sentence, type Token } from '../../doc/text.js';
import { subjectOf } from '../../english/clauses.js';
import { ownerOf } from '../../english/grammar.js';
import { FIRST_PERSON, SECOND_PERSON } from '../../english/pronouns.js';
import { scan } from '../../english/scan.js';
import { REFUSAL } from './lexicon/courtship.js';
import { isAboutMarriage } from './occasion.js';
import { spoken } from './spoken.js';

const CONFIDENCE = 0.75;
const REFUSING = /^(?:refus(?:e|es|ed|ing|al)|reject(?:s|ed|ing|ion)?|declin(?:e|es|ed|ing))$/;
const OFFER = /^(?:proposals?|addresses|hand|suit|offer)$/;
const HEDGES = /^(?:if|not|never|should|would|might|could|may|will|suppose|unless|whether|cannot)$/;

/** A refusal is told in too many ways for set phrases, so any sentence with both ideas counts. */
export function findRefusals(sentence: Sentence): Feeling[] {
  const { tokens } = sentence;
  const spurned = scan([sentence], asTheLastToMarry);
  if (spurned.length > 0) return spurned;
  const refusing = tokens.find(({ word }) => REFUSING.test(word));
  const offer = refusing && tokens.find((token) => OFFER.test(token.word) && ownerOf(token)?.sure);
  const suitor = offer && ownerOf(offer);
  if (!refusing || !offer || !suitor?.person || !isAboutMarriage(sentence)) return [];
  const isHedged = [-1, -2, -3, -4].some((step) => HEDGES.test(wordBeside(refusing, step)));
  const source = refuserOf(refusing, suitor);
  if (isHedged || !source || tokens.some(({ word }) => word === '?' || word === 'if')) return [];
  const target = suitor.person;
  const reason = tell`${source} ${REFUSAL.gloss} ${target} (“${refusing.text}”, “${offer.text}”).`;
  const cited = [refusing, offer, suitor] as const;
  const basis = basisOf(refusing);
  return [feelingOf(REFUSAL, { source, target, cited, reason, basis, confidence: CONFIDENCE })];
}

/** "You are the last man I would marry." */
function asTheLastToMarry(last: Token): Feeling[] {
  if (last.word !== 'last' || last.isRetold) return [];
  const phrase = [-3, -2, -1, 1].map((step) => wordBeside(last, step)).join(' ');
  if (!/^you (?:are|were) the (?:man|woman|person)$/.test(phrase)) return [];
  const marry = last.sentence.tokens.slice(last.index).find(({ word }) => word === 'marry');
  return marry ? spoken(last.speech, [last, marry], REFUSAL, CONFIDENCE) : [];
}

function refuserOf(refusing: Token, suitor: Token): Person | undefined {
  const named = ownerOf(refusing) ?? subjectOf(refusing);
  if (named?.sure) return named.person;
  const { speech } = refusing;
  if (SECOND_PERSON.has(suitor.word)) return speech?.speakerIsSure ? speech.speaker : undefined;
  return FIRST_PERSON.has(suitor.word) && speech?.addresseeIsSure ? speech.addressee : undefined;
}
