import { groupBy } from '../../../platform/collections.js';
import { feelingOf, type Feeling } from '../../doc/feeling.js';
import { inferredFrom, inReadingOrder, likeliestOf, signOf, tell } from '../../doc/finding.js';
import { combine } from '../../doc/statement.js';
import { COLDNESS, WARMTH } from './acts.js';

const FAINTEST = 0.28;
const LIKELY_TOGETHER = 0.55;
const STEPS_SHOWN = 3;

/**
 * Passages that are each too doubtful to quote can together show how one stands towards another.
 * That is inferred where it is news: where no believed feeling has shown the same so far.
 */
export function pooledFeelings(weighed: readonly Feeling[], believed: number): Feeling[] {
  const sides = groupBy(weighed, ({ finding }) => `${finding.source.id} ${finding.target.id}`);
  return [...sides.values()].flatMap((own) => {
    let [shown, doubtful] = [0, [] as Feeling['finding'][]];
    return own.flatMap(({ finding }) => {
      const { source, target, confidence } = finding;
      const sign = signOf(finding);
      if (confidence >= believed) [shown, doubtful] = [sign, []];
      if (confidence >= believed || confidence < FAINTEST) return [];
      doubtful.push(finding);
      const alike = doubtful.filter((one) => signOf(one) === sign);
      const steps = likeliestOf(alike, STEPS_SHOWN);
      const chance =
        (combine(steps.map((step) => step.confidence)) * alike.length) / doubtful.length;
      if (sign === shown || chance < LIKELY_TOGETHER) return [];
      [shown, doubtful] = [sign, []];
      const sense = sign > 0 ? WARMTH : COLDNESS;
      const label = `${sense.label}, by inference`;
      return feelingOf(
        { ...sense, label },
        {
          rule: 'pooled-feeling',
          source,
          target,
          confidence: chance,
          reason: tell`No one passage makes it sure, but several suggest that ${source} ${sense.gloss} ${target}.`,
          ...inferredFrom(steps.toSorted(inReadingOrder)),
        },
      );
    });
  });
}
