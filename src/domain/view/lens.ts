import { StoryGraphError } from '../errors.js';
import type { Ledger } from '../ledger/ledger.js';
import type { Placement } from '../ledger/records.js';
import { type Moment, momentOf, type MomentRequest, MS_PER_DAY } from '../time.js';
import type { Subject } from './roster.js';

interface Secret {
  readonly id: string;
  readonly knownTo: readonly string[];
}

/** What a moment, and someone's knowledge, let through, and the day to which strength decays. */
export interface Lens {
  /** Undefined at the present. */
  readonly asOf: Moment | undefined;
  readonly day: number;
  /** At the present of a story that goes by chapters alone: the last of them. */
  readonly present?: Moment;
  /** The last chapter whose text and names show. */
  readonly chapter: number;
  /** Whether it hides nothing. */
  readonly isWhole?: true;
  /** The keys of those to whose knowledge it is limited. */
  readonly knowers?: readonly string[];
  /** Ends every id. Empty where it hides nothing. */
  readonly idSuffix: string;
  readonly shows: (record: Placement & Partial<Secret>) => boolean;
  readonly showsDeclaration: (declaredFrom: number) => boolean;
}

/** Whether it stands at a day or a date, and so shows what has happened, told or not. */
export function isAuthors({ asOf }: Lens): boolean {
  return asOf !== undefined && asOf.chapter === undefined;
}

export function presentDay({ extent, calendar, settings }: Ledger, now: number): number {
  const { latestDay, lastChapter = 0, isDated } = extent;
  const told = isDated ? calendar.latestOwnDayBy(lastChapter) : calendar.reachedBy(lastChapter);
  const clock = settings.wallClock ? (now - (settings.epoch ?? now)) / MS_PER_DAY : 0;
  return Math.max(latestDay, told, clock);
}

/** In a dated story a chapter has no length in days: the reader is as far as what was told. */
function dayReadTo({ extent, calendar }: Ledger, chapter: number): number {
  if (!extent.isDated) return calendar.reachedBy(chapter);
  let latest = calendar.latestOwnDayBy(chapter);
  for (const [shownFrom, day] of extent.latestDays) {
    if (shownFrom <= chapter) latest = Math.max(latest, day);
  }
  return latest === -Infinity ? calendar.reachedBy(chapter) : latest;
}

function readersLens(ledger: Ledger, chapter: number): Lens {
  const day = dayReadTo(ledger, chapter);
  return {
    asOf: { chapter },
    day,
    chapter,
    idSuffix: `@chapter:${chapter}`,
    shows: (record) =>
      record.shownFrom === undefined ? record.day <= day : record.shownFrom <= chapter,
    showsDeclaration: (declaredFrom) => declaredFrom <= chapter,
  };
}

function authorsLens({ calendar }: Ledger, asOf: Moment): Lens {
  const day = calendar.dayOf(asOf);
  return {
    asOf,
    day,
    chapter: Infinity,
    idSuffix: `@day:${day}`,
    shows: (record) => record.day <= day,
    showsDeclaration: (declaredFrom) =>
      declaredFrom === 0 || calendar.endOfChapter(declaredFrom) <= day,
  };
}

export function lensAt(ledger: Ledger, asOf: Moment): Lens {
  return asOf.chapter === undefined ? authorsLens(ledger, asOf) : readersLens(ledger, asOf.chapter);
}

/** What `asOf` shows of what a reader knows at `lastChapter`. */
export function cappedLens(ledger: Ledger, lastChapter: number, asOf: Moment): Lens {
  const [read, asked] = [readersLens(ledger, lastChapter), authorsLens(ledger, asOf)];
  if (asked.day >= read.day) return read;
  return {
    ...asked,
    chapter: lastChapter,
    shows: (record) => asked.shows(record) && read.shows(record),
    showsDeclaration: (from) => asked.showsDeclaration(from) && read.showsDeclaration(from),
  };
}

export function presentLens(ledger: Ledger, now: number): Lens {
  const { lastChapter: chapter, isDated } = ledger.extent;
  const day = presentDay(ledger, now);
  const isByChapters = chapter && !isDated && day === ledger.calendar.endOfChapter(chapter);
  return {
    asOf: undefined,
    day,
    present: isByChapters ? { chapter } : undefined,
    chapter: Infinity,
    isWhole: true,
    idSuffix: '',
    shows: () => true,
    showsDeclaration: (declaredFrom) => declaredFrom < Infinity,
  };
}

/** What a lens shows, less the secrets that this character has not learnt by its moment. */
export function knowersLens({ sharings }: Ledger, lens: Lens, { key, members }: Subject): Lens {
  const isAmong = (keys: readonly string[]) => keys.some((one) => members.includes(one));
  const learnt = new Set<string | undefined>(
    sharings
      .filter(({ knownTo, ...sharing }) => isAmong(knownTo) && lens.shows(sharing))
      .map(({ target }) => target),
  );
  return {
    ...lens,
    isWhole: undefined,
    knowers: [...(lens.knowers ?? []), key],
    idSuffix: `${lens.idSuffix}@knownBy:${key}`,
    shows: (record) =>
      lens.shows(record) && (!record.knownTo || isAmong(record.knownTo) || learnt.has(record.id)),
  };
}

/** It takes one field, or several that agree, as those of a moment that was read do. */
export function parseMoment(ledger: Ledger, request: MomentRequest): Moment {
  const moment = momentOf(request);
  const { chapter, day, date } = request;
  if ([chapter, day, date].filter((field) => field != null).length === 1) return moment;
  const { calendar } = ledger;
  const agrees = (own: number) =>
    own === (day ?? own) && (date == null || Math.abs(date - calendar.dateOf(own)!) <= 1);
  if ([calendar.dayOf(moment), lensAt(ledger, moment).day].some(agrees)) return moment;
  throw new StoryGraphError(
    'INVALID_MOMENT',
    'A moment takes exactly one of chapter, day and date, unless they all mean the same.',
  );
}
