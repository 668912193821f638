import type { Tie } from '../../../domain/ties.js';
import { groupBy, sumBy } from '../../../platform/collections.js';
import { chapterOf, revealedInOf, type Cited } from '../../doc/finding.js';
import type { Layers } from '../../doc/doc.js';
import { certaintyOf, citing } from '../../doc/passage.js';
import { pairKey, type Person } from '../../doc/person.js';
import { isNovel } from '../../doc/text.js';
import type { Features } from '../../models/logistic.js';

/** How warm and how cold one passage makes `source` seem towards `target`, however faintly. */
export interface Impression {
  readonly source: Person;
  readonly target: Person;
  readonly cited: Cited;
  readonly warm: number;
  readonly cold: number;
}

/** One side of a pair. */
export interface Side extends Pick<Impression, 'source' | 'target'> {
  readonly impressions: readonly Impression[];
  /** Nothing after the chapter counts. */
  featuresAt(this: void, chapter: number): Features;
}

const WEIGHT_OF_STRONG = 1.5;

function impressionsOf({ passages }: Pick<Layers, 'passages'>): Impression[] {
  return passages.flatMap((passage) => {
    const { a, b, ofA, ofB } = passage;
    const certainty = Math.sqrt(
      [...certaintyOf(a, passage), ...certaintyOf(b, passage)].reduce((x, y) => x * y),
    );
    return (
      [
        [a, b, ofA],
        [b, a, ofB],
      ] as const
    ).map(([source, target, { levels }]) => ({
      source,
      target,
      cited: citing(passage, source),
      warm: certainty * (levels[3]! + WEIGHT_OF_STRONG * levels[4]!),
      cold: certainty * (levels[1]! + WEIGHT_OF_STRONG * levels[0]!),
    }));
  });
}

function summary(name: string, impressions: readonly Impression[]): [string, number][] {
  const [warm, cold] = [
    sumBy(impressions, (one) => one.warm),
    sumBy(impressions, (one) => one.cold),
  ];
  const most = (sign: 'warm' | 'cold') =>
    impressions.reduce((best, one) => Math.max(best, one[sign]), 0);
  return Object.entries({
    warm: Math.log1p(warm),
    cold: Math.log1p(cold),
    lean: (warm - cold) / (warm + cold + 0.5),
    warmest: most('warm'),
    coldest: most('cold'),
    count: Math.log1p(impressions.length) / 2,
  }).map(([feature, value]) => [`${name} ${feature}`, value]);
}

/** Both sides of each pair that figure in a passage together. */
export function sidesOf(doc: Pick<Layers, 'text' | 'passages' | 'decisions'>): Side[] {
  const all = impressionsOf(doc);
  const [bySource, byTarget] = [
    groupBy(all, (one) => one.source),
    groupBy(all, (one) => one.target),
  ];
  return [...bySource].flatMap(([source, own]) =>
    [...groupBy(own, (one) => one.target)].map(([target, impressions]) => ({
      source,
      target,
      impressions,
      featuresAt(chapter: number) {
        const soFar = (some: readonly Impression[]) =>
          some.filter((one) => chapterOf(one) <= chapter);
        const [ofTarget, forTarget] = [soFar(bySource.get(target)!), soFar(byTarget.get(target)!)];
        const ties = (doc.decisions.get(pairKey(source, target)) ?? []).flatMap((finding): Tie[] =>
          finding.tie && revealedInOf(finding) <= chapter ? [finding.tie] : [],
        );
        return Object.fromEntries([
          ['bias', 1],
          ['isNovel', Number(isNovel(doc.text))],
          ...summary('own', soFar(impressions)),
          ...summary(
            'returned',
            ofTarget.filter((one) => one.target === source),
          ),
          // How each of them stands with everyone else tells a villain from a friend.
          ...summary(
            'others for target',
            forTarget.filter((one) => one.source !== source),
          ),
          ...summary(
            'target for others',
            ofTarget.filter((one) => one.target !== source),
          ),
          ...summary(
            'source for others',
            soFar(own).filter((one) => one.target !== target),
          ),
          ...ties.map((tie) => [tie, 1] as const),
        ]);
      },
    })),
  );
}
