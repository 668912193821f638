import { parse } from 'node:path';
import { booksOf } from '../../domain/books.js';
import { StoryGraphError } from '../../domain/errors.js';
import type { ChapterEntry } from '../../domain/ledger/entries.js';
import type { Ledger } from '../../domain/ledger/ledger.js';
import { renumberChapter } from '../../domain/ledger/renumber.js';
import type { Book, BookChapter } from '../book/book.js';
import type { ReaderTask } from '../readers/local/read-in-worker.js';
import { alignChapters, chaptersRedrafted, makeRoomAt } from '../record/redraft/align-chapters.js';
import type { Revision } from '../record/redraft/close-revision.js';
import type { ChapterPlace, Reader, ReadState } from './read-job.js';

/** Where a file's text goes in a story that has some. */
export interface Placing {
  readonly task: Pick<ReaderTask, 'asChapter' | 'inSeries'>;
  /** `book` is what the task gave, and `ledger` the story as it is when that is written. */
  revisionOf(book: Book, ledger: Ledger): Omit<Revision, 'file'>;
}

const asBookChapter = ({ number, title, text }: ChapterEntry): BookChapter => ({
  number,
  title: title ?? `Chapter ${number}`,
  text,
});

const lastOf = ({ extent }: Ledger) => extent.lastChapter ?? 0;

export function checkChapterFits(
  ledger: Ledger | undefined,
  { number, insert }: ChapterPlace,
): void {
  const last = ledger?.extent.lastChapter ?? 0;
  if (number === undefined || (number <= last + 1 && (number > 0 || !insert))) return;
  throw new StoryGraphError(
    'CHAPTER_GAP',
    `The story has ${last} chapters, so there is no place for a new chapter ${number}. Choose 1 to ${last + 1}.`,
  );
}

function asChapter(ledger: Ledger, place: ChapterPlace): Placing {
  checkChapterFits(ledger, place);
  const { number = Math.max(0, ...ledger.chapters.keys()) + 1, insert, title } = place;
  const alignment = makeRoomAt(number, insert ? lastOf(ledger) : -1);
  const all = [...ledger.chapters.values()].map((chapter) =>
    asBookChapter(renumberChapter(chapter, alignment.moves)),
  );
  const replaced = all.find((chapter) => chapter.number === number);
  const fallbackTitle = replaced?.title ?? `Chapter ${number}`;
  return {
    task: {
      asChapter: { number, title, fallbackTitle, among: all.filter((one) => one !== replaced) },
    },
    revisionOf: ({ chapters }) => ({
      kind: replaced ? 'replace' : insert ? 'insert' : 'append',
      chapter: number,
      title: (replaced ?? chapters.find((chapter) => chapter.number === number)!).title,
      alignment,
    }),
  };
}

function asNextBook(ledger: Ledger, filename: string): Placing {
  const offset = lastOf(ledger);
  const earlier = booksOf(ledger).map(({ title, firstChapter }) => ({ title, firstChapter }));
  return {
    task: { inSeries: { offset, before: [], after: [] } },
    revisionOf(book) {
      const title = book.title ?? parse(filename).name;
      const books = [...earlier, { title, firstChapter: offset + 1 }];
      return { kind: 'book', title, books, alignment: { moves: {}, dropped: [] } };
    },
  };
}

/** In a series, a file is a draft of the books whose text it shares, and leaves the others alone. */
async function asDraft(ledger: Ledger, filename: string, reader: Reader): Promise<Placing> {
  const old = [...ledger.chapters.values()].map(asBookChapter);
  const revisionOf = ({ chapters }: Book, now: Ledger) =>
    ({
      kind: 'draft',
      title: filename,
      alignment: alignChapters(old, chapters, lastOf(now)),
    }) as const;
  const books = booksOf(ledger);
  if (books.length < 2) return { task: {}, revisionOf };

  const shared = chaptersRedrafted(old, (await reader.read({})).book.chapters);
  const drafted = books.filter(({ firstChapter, lastChapter }) =>
    shared.some((number) => firstChapter <= number && number <= lastChapter),
  );
  if (drafted.length !== 1)
    throw new StoryGraphError(
      'STORY_HAS_BOOK',
      drafted.length === 0
        ? `"${filename}" is no draft of any book of this series. To add it as the next, use --append.`
        : `"${filename}" has text of several books of this series. Revise one book at a time.`,
    );
  const { firstChapter, lastChapter } = drafted[0]!;
  const offset = firstChapter - 1;
  const before = old.filter(({ number }) => offset > 0 && number <= offset);
  const after = old.filter(({ number }) => number > lastChapter);
  return {
    task: { inSeries: { offset, before, after } },
    revisionOf(book, now) {
      const shift = book.chapters.at(-1)!.number - old.at(-1)!.number;
      const moved = books.map(({ title, firstChapter: first }) => ({
        title,
        firstChapter: first > lastChapter ? first + shift : first,
      }));
      return { ...revisionOf(book, now), books: moved };
    },
  };
}

export function placeText(
  ledger: Ledger,
  { filename, options }: ReadState,
  reader: Reader,
): Placing | Promise<Placing> {
  if (options.chapter) return asChapter(ledger, options.chapter);
  return options.append ? asNextBook(ledger, filename) : asDraft(ledger, filename, reader);
}
