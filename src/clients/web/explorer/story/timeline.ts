import type { ResultOf } from 'gql.tada';
import { MS_PER_DAY } from '../../../../domain/time.js';
import { capitalised } from '../../../../domain/wording.js';
import type { Scope } from '../../shared/graphql.js';
import { clamp } from '../../shared/map/geometry.js';
import { dateWords, placeWords, timeOf } from '../../shared/words.js';
import { numberIn, type View, wholeNumberIn } from '../view.js';
import type { EXTENT } from './queries.js';

export type Extent = NonNullable<ResultOf<typeof EXTENT>['story']>;

/** What the slider runs over, and where it stands. */
export interface Timeline {
  readonly unit: 'chapter' | 'day';
  readonly min: number;
  readonly max: number;
  readonly value: number;
  /** The story's end, whatever the bookmark. */
  readonly last: number;
  /** "chapter 3", with its book in a series. */
  placeOf(this: void, chapter: number): string;
  readonly words: string;
  readonly asOf: Scope['asOf'];
  /** The latest moment that may be asked for. */
  readonly horizon: Scope['asOf'];
}

/** `readTo` is undefined for the author, whose last chapter is the story's present. */
export function chapterTimeline(
  { chapterCount, books }: Extent,
  view: View,
  readTo: number | undefined,
): Timeline {
  const max = Math.min(chapterCount, readTo ?? Infinity);
  const min = Math.min(1, max);
  const value = clamp(wholeNumberIn(view.chapter) ?? max, min, max);
  const horizon = readTo === undefined ? null : { chapter: max };
  const asOf = value === max ? horizon : { chapter: value };
  const placeOf = (chapter: number) => placeWords(books, chapter);
  const words = capitalised(placeOf(value));
  return { unit: 'chapter', min, max, value, last: chapterCount, placeOf, words, asOf, horizon };
}

export function dayTimeline({ at, events, interactions, settings }: Extent, view: View): Timeline {
  const firstDays = [...events.nodes, ...interactions.nodes].map((entry) => entry.at.day);
  const [min, max] = [Math.floor(Math.min(at.day, ...firstDays)), Math.ceil(at.day)];
  const value = clamp(numberIn(view.day) ?? max, min, max);
  const day = Math.min(value, at.day);
  const words = settings.epoch
    ? dateWords(timeOf(settings.epoch) + day * MS_PER_DAY)
    : `Day ${Math.floor(day)}`;
  return {
    unit: 'day',
    min,
    max,
    value,
    last: max,
    placeOf: (chapter) => placeWords([], chapter),
    words,
    asOf: value === max ? null : { day },
    horizon: null,
  };
}
