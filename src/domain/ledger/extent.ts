import type { Entry } from './entries.js';
import type { Placed } from './records.js';

/** How far a story reaches in time, and by what it counts. */
export interface Extent {
  readonly latestDay: number;
  /** The latest day that each chapter reveals. */
  readonly latestDays: ReadonlyMap<number, number>;
  /** The last chapter given, cited or revealed in; undefined for a story without chapters. */
  readonly lastChapter: number | undefined;
  /** Chapters that have text or are cited. */
  readonly chapters: ReadonlySet<number>;
  readonly hasMoments: boolean;
  readonly isDated: boolean;
}

export const NO_EXTENT: Extent = {
  latestDay: 0,
  latestDays: new Map(),
  lastChapter: undefined,
  chapters: new Set(),
  hasMoments: false,
  isDated: false,
};

function revelationsOf(entry: Entry): number[] {
  if (entry.type === 'subject') return entry.names.map(({ revealedIn }) => revealedIn);
  return entry.type === 'merge' || entry.type === 'roles' || entry.type === 'rename'
    ? [entry.revealedIn]
    : [];
}

export function extend(
  extent: Extent,
  entries: readonly Entry[],
  records: readonly Placed[],
): Extent {
  let { latestDay, lastChapter, isDated } = extent;
  const chapters = new Set(extent.chapters);
  const latestDays = new Map(extent.latestDays);
  const reach = (chapter: number | undefined) => {
    if (chapter !== undefined) lastChapter = Math.max(lastChapter ?? 0, chapter);
  };
  const cite = (chapter: number | undefined) => {
    if (chapter !== undefined) chapters.add(chapter);
    reach(chapter);
  };
  for (const entry of entries) {
    if (entry.type === 'chapter') cite(entry.number);
    // Chapter 0 here only means "from the start".
    for (const chapter of revelationsOf(entry)) reach(chapter || undefined);
  }
  for (const record of records) {
    latestDay = Math.max(latestDay, record.day);
    isDated ||= record.at.date !== undefined;
    const { shownFrom, day } = record;
    if (shownFrom !== undefined)
      latestDays.set(shownFrom, Math.max(day, latestDays.get(shownFrom) ?? day));
    reach(shownFrom);
    cite(record.at.chapter);
    cite(citedBy(record));
  }
  return {
    latestDay,
    latestDays,
    lastChapter,
    chapters,
    isDated,
    hasMoments: extent.hasMoments || records.length > 0,
  };
}

const citedBy = (record: Placed) => ('evidence' in record ? record.evidence?.chapter : undefined);

/** Whether the two add the same to an extent. */
export function reachesAsFar(a: Placed, b: Placed): boolean {
  return (
    a.day === b.day &&
    a.shownFrom === b.shownFrom &&
    a.at.chapter === b.at.chapter &&
    a.at.date === b.at.date &&
    citedBy(a) === citedBy(b)
  );
}
