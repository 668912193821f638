import type { PerDimension } from '../dimensions.js';
import { foldStrength, valuesOn } from '../strength.js';
import type { Moment } from '../time.js';
import { isAuthors, type Lens, lensAt } from './lens.js';
import type { Relationship } from './relationship.js';
import type { StoryView } from './story-view.js';

export interface SeriesPoint {
  readonly day: number;
  readonly at: Moment | undefined;
  readonly values: PerDimension<number>;
}

function pointAt(lens: Lens, relationship: Relationship): SeriesPoint {
  const { halfLives } = relationship;
  const shown = relationship.influences(lens.shows);
  return {
    day: lens.day,
    at: lens.asOf,
    values: valuesOn(lens.day, foldStrength(shown, halfLives), halfLives),
  };
}

/** What a reader knew at the end of each chapter, up to the view's moment. */
export function seriesByChapter(
  { ledger, lens }: StoryView,
  relationship: Relationship,
): SeriesPoint[] {
  const last = Math.min(ledger.extent.lastChapter ?? 0, lens.chapter);
  return Array.from({ length: last }, (_, index) => lensAt(ledger, { chapter: index + 1 }))
    .filter(({ day }) => !isAuthors(lens) || day <= lens.day)
    .map((chapterLens) => pointAt(chapterLens, relationship));
}

/** Evenly spaced days, from the pair's first entry to the view's moment. */
export function seriesByDay(
  { ledger, lens }: StoryView,
  relationship: Relationship,
  points: number,
): SeriesPoint[] {
  const history = [...relationship.bond.history, ...relationship.influences()].sort(
    (a, b) => a.day - b.day,
  );
  const first = history[0]?.day ?? lens.day;
  const last = Math.max(lens.day, history.at(-1)?.day ?? first);
  const steps = first === last ? 0 : points - 1;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const day = step === steps ? last : first + ((last - first) * step) / steps;
    return pointAt(lensAt(ledger, { day }), relationship);
  });
}
