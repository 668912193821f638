import { defineStage } from '../../doc/doc.js';
import {
  chapterOf,
  inferredFrom,
  inReadingOrder,
  onePerSentence,
  tell,
  type Finding,
} from '../../doc/finding.js';
import { pairKey } from '../../doc/person.js';
import { combine } from '../../doc/statement.js';
import { loadModel } from '../../models/load-model.js';
import { chanceBy, type Features } from '../../models/logistic.js';
import { type Side, sidesOf } from './attitude-features.js';

const BELIEVED = 0.62;
/** Its passages must show something themselves, whatever the rest of the book suggests. */
const [FAINTEST_STEP, FAINTEST_CHAIN] = [0.1, 0.25];
const STEPS_SHOWN = 3;
const CONFIDENCE = 0.25;
const WORDS = {
  warm: { attitude: 4, label: 'Goodwill, by inference', gloss: 'well disposed towards' },
  cold: { attitude: 2, label: 'Ill will, by inference', gloss: 'at odds with' },
};

/** From the first chapter by which the evidence suffices, if the whole book bears it out. */
function attitudeOf({ source, target, impressions, featuresAt }: Side, weights: Features) {
  const sign = chanceBy(weights, featuresAt(Infinity)) > 0.5 ? 'warm' : 'cold';
  const isBelieved = (chapter: number) =>
    Math.abs(Number(sign === 'cold') - chanceBy(weights, featuresAt(chapter))) >= BELIEVED;
  if (!isBelieved(Infinity)) return [];
  const { gloss, ...words } = WORDS[sign];
  const telling = impressions
    .filter((one) => one[sign] >= Math.max(FAINTEST_STEP, one.warm, one.cold))
    .map((one) => ({ ...one, reason: tell`${source} seems ${gloss} ${target} here.` }));
  for (const chapter of new Set(impressions.map(chapterOf))) {
    const soFar = telling.filter((one) => chapterOf(one) <= chapter);
    const steps = onePerSentence(soFar.sort((a, b) => b[sign] - a[sign])).slice(0, STEPS_SHOWN);
    if (combine(steps.map((one) => Math.min(1, one[sign]))) < FAINTEST_CHAIN) continue;
    if (!isBelieved(chapter)) continue;
    return {
      ...words,
      rule: 'scored-attitude',
      source,
      target,
      confidence: CONFIDENCE,
      revealedIn: chapter,
      reason: tell`No passage says what ${source} feels, but taken together they suggest being ${gloss} ${target}.`,
      ...inferredFrom(steps.toSorted(inReadingOrder)),
    };
  }
  return [];
}

/** Where no claim tells how one feels about another, all their passages together may. */
export const attitudesStage = defineStage({
  name: 'attitudes',
  requires: ['text', 'passages', 'decisions'],
  assigns: ['attitudes'],
  run(doc) {
    const weights = loadModel<Features>('attitudes');
    const isUntold = ({ source, target }: Side) =>
      !doc.decisions
        .get(pairKey(source, target))
        ?.some((one) => one.attitude !== undefined && (one.mutual || one.source === source));
    const sides = sidesOf(doc).filter(isUntold);
    return { attitudes: sides.flatMap((side): Finding | never[] => attitudeOf(side, weights)) };
  },
});
