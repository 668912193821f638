import type { Book, BookChapter } from './book.js';

/** Where a book goes among the chapters of a series. */
export interface SeriesPlace {
  /** The number of the last chapter before it. */
  readonly offset: number;
  readonly before: readonly BookChapter[];
  readonly after: readonly BookChapter[];
}

function renumbered(chapter: BookChapter, number: number): BookChapter {
  return { ...chapter, number };
}

/** Chapters are numbered straight through, so a later book's front matter joins its first chapter. */
export function inSeries(book: Book, { offset, before, after }: SeriesPlace): Book {
  const [front, first, ...rest] = book.chapters;
  const own =
    offset > 0 && front?.number === 0
      ? [
          first ? { ...first, text: `${front.text}\n\n${first.text}` } : renumbered(front, 1),
          ...rest,
        ]
      : book.chapters;
  const placed = own.map((chapter) => renumbered(chapter, chapter.number + offset));
  const shift = placed.at(-1)!.number + 1 - (after[0]?.number ?? 0);
  return {
    ...book,
    chapters: [...before, ...placed, ...after.map((one) => renumbered(one, one.number + shift))],
  };
}
