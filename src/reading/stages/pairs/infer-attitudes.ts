import { defineStage } from '../../doc/doc.js';
import {
  chapterOf,
  inferredFrom,
  inReadingOrder,
  likeliestOf,
  signOf,
  tell,
  type Finding,
} from '../../doc/finding.js';
import { pairKey } from '../../doc/person.js';
import { isNovel } from '../../doc/text.js';
import { combine } from '../../doc/statement.js';
import { loadModel } from '../../models/load-model.js';
import { chanceBy, type Features } from '../../models/logistic.js';
import { type Side, sidesOf } from './attitude-features.js';

const BELIEVED = 0.58;
/** Its passages must show something themselves, whatever the rest of the book suggests. */
const FAINTEST_STEP = 0.15;
/** A novel has many passages to choose from, so a faint best says more against it. */
const FAINTEST_CHAIN = { inNovel: 0.4, elsewhere: 0.3 };
/** Where the book has a chain this good, the claim waits for it. */
const CLEAR_CHAIN = 0.7;
const STEPS_SHOWN = 3;
const CONFIDENCE = 0.25;
const WORDS = {
  warm: { attitude: 4, label: 'Goodwill, by inference', gloss: 'well disposed towards' },
  cold: { attitude: 2, label: 'Ill will, by inference', gloss: 'at odds with' },
};

const strengthOf = (steps: readonly Finding[]) => combine(steps.map((one) => one.confidence));

/** From the first chapter by which the evidence suffices, if the whole book bears it out. */
function attitudeOf(
  { source, target, hints, featuresAt }: Side,
  weights: Features,
  faintest: number,
): Finding[] {
  const sign = chanceBy(weights, featuresAt(Infinity)) > 0.5 ? 'warm' : 'cold';
  const isBelieved = (chapter: number) =>
    Math.abs(Number(sign === 'cold') - chanceBy(weights, featuresAt(chapter))) >= BELIEVED;
  if (!isBelieved(Infinity)) return [];
  const { gloss, ...words } = WORDS[sign];
  const telling = hints.filter(
    (one) => signOf(one) === signOf(words) && one.confidence >= FAINTEST_STEP,
  );
  const chainBy = (chapter: number) =>
    likeliestOf(
      telling.filter((one) => chapterOf(one) <= chapter),
      STEPS_SHOWN,
    );
  const best = strengthOf(chainBy(Infinity));
  if (best < faintest) return [];
  const revealedIn = [...new Set(hints.map(chapterOf))].find(
    (chapter) => strengthOf(chainBy(chapter)) >= Math.min(best, CLEAR_CHAIN) && isBelieved(chapter),
  );
  if (revealedIn === undefined) return [];
  const reason = tell`${source} seems ${gloss} ${target} here.`;
  const steps = chainBy(revealedIn).map(({ cited }) => ({ cited, reason }));
  return [
    {
      ...words,
      rule: 'scored-attitude',
      source,
      target,
      confidence: CONFIDENCE,
      revealedIn,
      reason: tell`No passage says what ${source} feels, but taken together they suggest being ${gloss} ${target}.`,
      ...inferredFrom(steps.toSorted(inReadingOrder)),
    },
  ];
}

/** Where no claim tells how one feels about another, all their passages together may. */
export const attitudesStage = defineStage({
  name: 'attitudes',
  requires: ['text', 'hints', 'decisions'],
  assigns: ['attitudes'],
  run(doc) {
    const weights = loadModel<Features>('attitudes');
    const isUntold = ({ source, target }: Side) =>
      !doc.decisions
        .get(pairKey(source, target))
        ?.some((one) => one.attitude !== undefined && (one.mutual || one.source === source));
    const faintest = FAINTEST_CHAIN[isNovel(doc.text) ? 'inNovel' : 'elsewhere'];
    const sides = sidesOf(doc).filter(isUntold);
    return { attitudes: sides.flatMap((side) => attitudeOf(side, weights, faintest)) };
  },
});
