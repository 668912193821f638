import type { Ledger } from './ledger/ledger.js';
import type { SeriesBook } from './ledger/reading-entries.js';

export interface Book extends SeriesBook {
  readonly lastChapter: number;
}

/** A story that is no series is one book, once it has chapters. */
export function booksOf({ series, settings, story, extent }: Ledger): Book[] {
  const starts = series.length > 1 ? series : [{ title: settings.title ?? story, firstChapter: 1 }];
  return starts
    .map((book, index) => ({
      ...book,
      lastChapter: (starts[index + 1]?.firstChapter ?? (extent.lastChapter ?? 0) + 1) - 1,
    }))
    .filter(({ firstChapter, lastChapter }) => firstChapter <= lastChapter);
}
