import { type Feeling, feelingOf, type Sense } from '../../doc/feeling.js';
import { basisOf, tell, type Cited } from '../../doc/finding.js';
import type { Person } from '../../doc/person.js';
import type { Speech, Token } from '../../doc/text.js';
import { words } from '../../doc/words.js';
import {
  BY_TURNS,
  isThought,
  isTwoHanded,
  isVouchedFor,
  mayMeanAnother,
  pointsElsewhere,
} from '../../english/certainty.js';
import { isIdentified } from '../../english/identified.js';

const IRONY = words(
  'drily dryly sarcastically ironically sardonically mockingly bitterly sneered coldly icily scornfully contemptuously',
);
/** Slighter signs than this are not worth a guess at who speaks or listens. */
const WORTH_A_RISK = 0.6;

/** What a speech shows of its speaker's feeling for the listener, or for someone it is `about`. */
export function spoken(
  speech: Speech | undefined,
  cited: Cited,
  sense: Sense,
  confidence: number,
  about?: Token,
): Feeling[] {
  const [source, target] = [speech?.speaker, about ? about.person : speech?.addressee];
  if (!speech || !source || !target || pointsElsewhere(speech) || (about && !isIdentified(about)))
    return [];
  if (!about && mayMeanAnother(cited[0], speech)) return [];
  if (sense.attitude > 3 && isIronic(speech)) return [];
  // Turn-taking alone goes wrong too often for anything that the book tells more than once.
  if (!sense.romance && !isVouchedFor(speech)) return [];
  // Thanks that are only thought reach nobody.
  if (!about && isThought(speech)) return [];
  const isSure = speech.speakerIsSure && (about ? about.sure : speech.addresseeIsSure);
  const mayRisk = confidence >= WORTH_A_RISK && !sense.romance && target === speech.addressee;
  if (!isSure && !(mayRisk && isTwoHanded(speech))) return [];
  const [word, end = word] = cited;
  const isPhrase = word.speech && !about;
  const wording = isPhrase ? word.sentence.paragraph.source.slice(word.start, end.end) : word.text;
  return [shown(source, target, cited, sense, confidence * (isSure ? 1 : BY_TURNS), wording)];
}

function isIronic({ before, after }: Speech): boolean {
  return [...before, ...after].some(({ word }) => IRONY.has(word));
}

export function shown(
  source: Person,
  target: Person,
  cited: Cited,
  sense: Sense,
  confidence: number,
  wording: string,
): Feeling {
  const quoted = wording.replace(/[\s_*]+/g, ' ').replace(/[,;]$/, '');
  const reason = tell`${source} ${sense.gloss} ${target} (“${quoted}”).`;
  const basis = basisOf(cited[0]);
  return feelingOf(sense, { source, target, cited, reason, confidence, basis });
}
