import { StoryGraphError } from './errors.js';
import type { Nullable } from './fields.js';

export const MS_PER_MINUTE = 60_000;
export const MS_PER_DAY = 86_400_000;
export const MAX_CHAPTER = 10_000;
/** Keeps every day within the range of a date, whatever the epoch. */
export const MAX_DAY = 10_000_000;

/** As given: exactly one field is set. A date is in milliseconds since 1970. */
export interface Moment {
  readonly chapter?: number;
  readonly day?: number;
  readonly date?: number;
}

export type MomentRequest = Nullable<Moment>;

const invalid = (message: string) => new StoryGraphError('INVALID_MOMENT', message);

/** Of several fields, the chapter counts, and then the day. `parseMoment` checks that they agree. */
export function momentOf({ chapter, day, date }: MomentRequest): Moment {
  if (chapter == null && day == null) {
    if (date != null) return { date };
    throw invalid('A moment takes one of chapter, day and date.');
  }
  if (chapter == null && day != null) {
    if (Math.abs(day) <= MAX_DAY) return { day };
    throw invalid(`A day must lie within ±${MAX_DAY}, not ${day}.`);
  }
  if (chapter != null && chapter >= 0 && chapter <= MAX_CHAPTER) return { chapter };
  throw invalid(`A chapter must be between 0 and ${MAX_CHAPTER}, not ${chapter}.`);
}

/** Puts chapters and dates on the story's one axis of days. */
export class Calendar {
  constructor(
    private readonly daysPerChapter: number,
    readonly epoch: number | undefined,
    readonly ownDays: ReadonlyMap<number, number>,
  ) {}

  endOfChapter(chapter: number): number {
    return this.ownDays.get(chapter) ?? chapter * this.daysPerChapter;
  }

  /** The furthest day reached by the end of a chapter, which a flashback does not turn back. */
  reachedBy(chapter: number): number {
    let lastPlain = chapter;
    while (this.ownDays.has(lastPlain)) lastPlain -= 1;
    const plain = lastPlain > 0 ? this.endOfChapter(lastPlain) : -Infinity;
    return Math.max(this.endOfChapter(chapter), plain, this.latestOwnDayBy(chapter));
  }

  latestOwnDayBy(chapter: number): number {
    let latest = -Infinity;
    for (const [number, day] of this.ownDays) if (number <= chapter) latest = Math.max(latest, day);
    return latest;
  }

  dayOf({ chapter, day, date }: Moment): number {
    if (chapter !== undefined) return this.endOfChapter(chapter);
    if (date === undefined) return day ?? 0;
    if (this.epoch !== undefined) return (date - this.epoch) / MS_PER_DAY;
    throw new StoryGraphError(
      'NO_EPOCH',
      'This story counts in chapters or days and has no epoch, so a date has no place in it. ' +
        'Give a chapter or a day, or set the date of day 0 with configureStory.',
    );
  }

  dateOf(day: number): number | undefined {
    return this.epoch === undefined ? undefined : Math.round(this.epoch + day * MS_PER_DAY);
  }
}
