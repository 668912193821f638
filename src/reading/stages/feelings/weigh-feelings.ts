import { groupBy } from '../../../platform/collections.js';
import { distinctBy } from '../../doc/collections.js';
import { defineStage } from '../../doc/doc.js';
import type { Feeling } from '../../doc/feeling.js';
import { chapterOf, inReadingOrder } from '../../doc/finding.js';
import { pairKey, type Person } from '../../doc/person.js';
import { loadModel } from '../../models/load-model.js';
import { chanceBy, type Features } from '../../models/logistic.js';
import { candidatesOf } from './candidates.js';
import { feelingFeatures } from './feeling-features.js';
import { pooledFeelings } from './pooled.js';

const BELIEVED = 0.55;
const PLAIN = 0.75;
const MOST_IN_A_CHAPTER = 3;
/** A light remark says less of how two stand than a deed does, and less still against all that went before. */
const WEIGHT_OF_LIGHT = 0.6;
const STANDING_THAT_HALVES = 2;

/** "Ann trusted Hugh": the narration says it in so many words, and names both. */
function isPlain({ finding: { rule, basis, cited, source, target } }: Feeling): boolean {
  const names = (person: Person) =>
    cited.some((token) => token.person === person && token.name?.parts.length);
  return rule === 'deed' && basis === 'STATED' && names(source) && names(target);
}

/** One of each label, and the few surest, for each of the two in each chapter. */
function chiefOf(feelings: readonly Feeling[]): Feeling[] {
  const weight = ({ finding }: Feeling) => finding.confidence * Math.abs(finding.attitude! - 3);
  const groups = groupBy(
    feelings,
    ({ finding }) => `${finding.source.id} ${finding.target.id} ${chapterOf(finding)}`,
  );
  return [...groups.values()]
    .flatMap((own) =>
      distinctBy(
        own.toSorted((a, b) => weight(b) - weight(a)),
        ({ sense }) => sense.label,
      ).filter(({ sense }, rank) => rank < MOST_IN_A_CHAPTER || sense.romance === 'refused'),
    )
    .sort((a, b) => inReadingOrder(a.finding, b.finding));
}

function againstStanding(feelings: readonly Feeling[]): Feeling[] {
  const standings = new Map<string, number>();
  return feelings.map((feeling) => {
    const { finding, sense } = feeling;
    const [pair, lean] = [pairKey(finding.source, finding.target), finding.attitude! - 3];
    const standing = standings.get(pair) ?? 0;
    standings.set(pair, standing * 0.9 + lean * finding.confidence);
    if (Math.abs(lean) > 1 || sense.romance || sense.ends) return feeling;
    const weight = WEIGHT_OF_LIGHT / (1 + Math.max(0, -lean * standing) / STANDING_THAT_HALVES);
    return { ...feeling, finding: { ...finding, confidence: finding.confidence * weight } };
  });
}

/** Keeps the feelings that their quotes most likely bear out. Without the passage model, the rules' stand. */
export const weighingStage = defineStage({
  name: 'weighing',
  requires: ['text', 'passages', 'proposedFeelings'],
  assigns: ['feelings', 'hints'],
  run({ text, passages, proposedFeelings }) {
    if (passages.length === 0) return { feelings: proposedFeelings, hints: [] };
    const weights = loadModel<Features>('feelings');
    const candidates = candidatesOf(passages, proposedFeelings);
    const weighed = feelingFeatures(candidates, text).map((features, index) => {
      const { feeling } = candidates[index]!;
      const confidence = Math.max(chanceBy(weights, features), isPlain(feeling) ? PLAIN : 0);
      return { ...feeling, finding: { ...feeling.finding, confidence } };
    });
    const believed = weighed.filter(({ finding }) => finding.confidence >= BELIEVED);
    return {
      hints: weighed.map(({ finding }) => finding),
      feelings: againstStanding(chiefOf([...believed, ...pooledFeelings(weighed, BELIEVED)])),
    };
  },
});
