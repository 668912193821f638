import { groupBy, sumBy } from '../../../platform/collections.js';
import { chapterOf, signOf } from '../../doc/finding.js';
import { pairKey } from '../../doc/person.js';
import type { Features } from '../../models/logistic.js';
import type { Candidate } from './candidates.js';

/** In sentences, either way. */
const NEAR = 15;

const sentenceOf = ({ feeling }: Candidate) => feeling.finding.cited[0].sentence;
const pairInChapter = ({ feeling: { finding } }: Candidate) =>
  `${pairKey(finding.source, finding.target)} ${chapterOf(finding)}`;
const mass = (some: readonly Candidate[]) => Math.log1p(sumBy(some, ({ chance }) => chance));

/** Gives a function that tells how far the rest of its chapter bears a candidate out. */
export function surroundingsAmong(candidates: readonly Candidate[]): (own: Candidate) => Features {
  const [byPair, bySentence] = [
    groupBy(candidates, pairInChapter),
    groupBy(candidates, sentenceOf),
  ];
  return (own) => {
    const { source, target } = own.feeling.finding;
    const sentence = sentenceOf(own);
    const isAlike = (one: Candidate) => signOf(one.feeling.finding) === signOf(own.feeling.finding);
    const others = byPair.get(pairInChapter(own))!.filter((one) => sentenceOf(one) !== sentence);
    const near = others.filter((one) => Math.abs(sentenceOf(one).index - sentence.index) <= NEAR);
    // The same words may be taken for a feeling of, or for, someone else.
    const rivals = bySentence.get(sentence)!.filter((one) => one !== own && isAlike(one));
    const lead = (test: (finding: Candidate['feeling']['finding']) => boolean) =>
      Math.max(
        0,
        ...rivals
          .filter(({ feeling }) => test(feeling.finding))
          .map(({ chance }) => chance - own.chance + 0.2),
      );
    return {
      chapterAlike: mass(others.filter(isAlike)),
      chapterUnlike: mass(others.filter((one) => !isAlike(one))),
      nearAlike: mass(near.filter((one) => isAlike(one) && one.feeling.finding.source === source)),
      nearReturned: mass(
        near.filter((one) => isAlike(one) && one.feeling.finding.source !== source),
      ),
      nearUnlike: mass(near.filter((one) => !isAlike(one))),
      otherTarget: lead((one) => one.source === source),
      otherSource: lead((one) => one.target === target),
    };
  };
}
