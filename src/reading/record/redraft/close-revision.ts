import type { RevisionEntry } from '../../../domain/ledger/correction-entries.js';
import type { BookEntry, SeriesBook } from '../../../domain/ledger/reading-entries.js';
import type { Draft } from '../../../domain/writes/draft.js';
import type { Alignment } from './align-chapters.js';

export interface Revision extends Pick<
  RevisionEntry,
  'kind' | 'chapter' | 'title' | 'awaitsModel'
> {
  readonly alignment: Alignment;
  readonly file: Omit<BookEntry, 'type'>;
  /** Default: the books as they were, moved with their chapters. */
  readonly books?: readonly SeriesBook[];
}

/** A chapter that the revision added goes, and what was said of it falls to the one before. */
function wayBack({ base, ledger }: Draft, { moves, dropped }: Alignment): Alignment {
  const origins = new Map<number, number>();
  for (let old = 0; old <= (base.extent.lastChapter ?? 0); old++)
    if (!dropped.includes(old)) origins.set(moves[old] ?? old, old);
  const back = { moves: {} as Record<number, number>, dropped: [] as number[] };
  for (let number = 0, old = 0; number <= (ledger.extent.lastChapter ?? 0); number++) {
    if (!origins.has(number)) back.dropped.push(number);
    old = origins.get(number) ?? old;
    if (old !== number) back.moves[number] = old;
  }
  return back;
}

/** Says where the books now start, and makes all that the draft holds one step that can be undone. */
export function closeRevision(draft: Draft, { alignment, file, books, ...what }: Revision): void {
  const { series, entries } = draft.base;
  // A book starts after the last chapter of the one before, so a chapter put before its first is its own.
  const startOf = (first: number) => {
    const before = first - 1;
    if (before === 0) return 1;
    return alignment.dropped.includes(before) ? before : (alignment.moves[before] ?? before) + 1;
  };
  const starts =
    books ?? series.map((book) => ({ ...book, firstChapter: startOf(book.firstChapter) }));
  if (starts.length > 1) draft.add([{ type: 'series', books: starts }]);
  draft.add([{ type: 'book', ...file }]);
  draft.correct(undefined, {
    type: 'revision',
    ...what,
    count: draft.ledger.entries.length - entries.length,
    back: wayBack(draft, alignment),
  });
}
