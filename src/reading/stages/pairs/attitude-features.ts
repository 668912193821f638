import type { Tie } from '../../../domain/ties.js';
import { groupBy, sumBy } from '../../../platform/collections.js';
import { chapterOf, revealedInOf, signOf, type Finding } from '../../doc/finding.js';
import type { Layers } from '../../doc/doc.js';
import { pairKey } from '../../doc/person.js';
import { isNovel } from '../../doc/text.js';
import type { Features } from '../../models/logistic.js';

/** One side of a pair. */
export interface Side extends Pick<Finding, 'source' | 'target'> {
  readonly hints: readonly Finding[];
  /** Nothing after the chapter counts. */
  featuresAt(this: void, chapter: number): Features;
}

const WEIGHT_OF_STRONG = 1.5;

function summary(name: string, hints: readonly Finding[]): [string, number][] {
  const [warmth, coldness] = [1, -1].map((sign) =>
    hints
      .filter((one) => signOf(one) === sign)
      .map(
        ({ attitude, confidence }) => confidence * (attitude === 3 + sign ? 1 : WEIGHT_OF_STRONG),
      ),
  ) as [number[], number[]];
  const [warm, cold] = [sumBy(warmth, Number), sumBy(coldness, Number)];
  const most = (weights: number[]) => weights.reduce((a, b) => Math.max(a, b), 0);
  return Object.entries({
    warm: Math.log1p(warm),
    cold: Math.log1p(cold),
    lean: (warm - cold) / (warm + cold + 0.5),
    warmest: most(warmth),
    coldest: most(coldness),
    count: Math.log1p(hints.length) / 2,
  }).map(([feature, value]) => [`${name} ${feature}`, value]);
}

/** Each side of a pair for which some passage hints at a feeling. */
export function sidesOf(doc: Pick<Layers, 'text' | 'hints' | 'decisions'>): Side[] {
  const [bySource, byTarget] = [
    groupBy(doc.hints, (one) => one.source),
    groupBy(doc.hints, (one) => one.target),
  ];
  return [...bySource].flatMap(([source, own]) =>
    [...groupBy(own, (one) => one.target)].map(([target, hints]) => ({
      source,
      target,
      hints,
      featuresAt(chapter: number) {
        const soFar = (some: readonly Finding[]) => some.filter((one) => chapterOf(one) <= chapter);
        const [ofTarget, forTarget] = [
          soFar(bySource.get(target) ?? []),
          soFar(byTarget.get(target)!),
        ];
        const ties = (doc.decisions.get(pairKey(source, target)) ?? []).flatMap((finding): Tie[] =>
          finding.tie && revealedInOf(finding) <= chapter ? [finding.tie] : [],
        );
        return Object.fromEntries([
          ['bias', 1],
          ['isNovel', Number(isNovel(doc.text))],
          ...summary('own', soFar(hints)),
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
