import type { Entry } from './entries.js';
import type { PairRecord } from './records.js';

/** How far a story reaches in time, and by what it counts. */
export interface Extent {
  readonly latestDay: number;
  /** The last chapter given, cited or revealed in; undefined for a story without chapters. */
  readonly lastChapter: number | undefined;
  /** Chapters that have text or are cited. */
  readonly chapters: ReadonlySet<number>;
  readonly hasMoments: boolean;
  readonly isDated: boolean;
}

export const NO_EXTENT: Extent = {
  latestDay: 0,
  lastChapter: undefined,
  chapters: new Set(),
  hasMoments: false,
  isDated: false,
};

function revelationsOf(entry: Entry): number[] {
  if (entry.type === 'subject') return entry.names.map(({ revealedIn }) => revealedIn);
  return entry.type === 'merge' ? [entry.revealedIn] : [];
}

export function extend(
  extent: Extent,
  entries: readonly Entry[],
  records: readonly PairRecord[],
): Extent {
  let { latestDay, lastChapter, isDated } = extent;
  const chapters = new Set(extent.chapters);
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
    reach(record.shownFrom);
    cite(record.at.chapter);
    if (record.type === 'interaction') cite(record.evidence.chapter);
  }
  return {
    latestDay,
    lastChapter,
    chapters,
    isDated,
    hasMoments: extent.hasMoments || records.length > 0,
  };
}
