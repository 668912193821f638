import { type Feeling, feelingOf } from '../../doc/feeling.js';
import { chapterOf, inferredFrom, tell, type Finding } from '../../doc/finding.js';
import { pairKey } from '../../doc/person.js';
import { QUARREL } from './lexicon/coldness.js';

const SENTENCES_TO_A_RETORT = 15;
const CONFIDENCE = 0.6;

/** Hard words to someone's face, and hard words back, are a quarrel. */
export function inferQuarrels(feelings: readonly Feeling[]): Feeling[] {
  const lastBlow = new Map<string, Finding>();
  const quarrelledIn = new Map<string, number>();
  return feelings.filter(isHardWords).flatMap(({ finding: retort }) => {
    const { source, target } = retort;
    const [pair, chapter] = [pairKey(source, target), chapterOf(retort)];
    const blow = lastBlow.get(pair);
    lastBlow.set(pair, retort);
    if (blow?.source !== target || chapterOf(blow) !== chapter) return [];
    const gap = retort.cited[0].sentence.index - blow.cited[0].sentence.index;
    const isMereTone = !blow.cited[0].speech && !retort.cited[0].speech;
    if (gap > SENTENCES_TO_A_RETORT || isMereTone || quarrelledIn.get(pair) === chapter) return [];
    quarrelledIn.set(pair, chapter);
    const finding = {
      source,
      target,
      mutual: QUARREL.mutual,
      confidence: Math.min(CONFIDENCE, blow.confidence, retort.confidence),
      reason: tell`${target} and ${source} trade hard words, so they seem to be quarrelling.`,
      ...inferredFrom([blow, retort]),
    };
    return [feelingOf(QUARREL, finding)];
  });
}

function isHardWords({
  finding: { attitude = 3, cited, source, target },
  sense,
  isHearsay,
}: Feeling): boolean {
  const speech = cited.find((token) => token.speech)?.speech;
  const isToTheFace = speech?.speaker === source && speech.addressee === target;
  return attitude < 3 && isToTheFace && !isHearsay && !sense.romance;
}
