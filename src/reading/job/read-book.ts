import { setImmediate as nextTurn } from 'node:timers/promises';
import { StoryGraphError } from '../../domain/errors.js';
import type { Ledger } from '../../domain/ledger/ledger.js';
import { planConfigure } from '../../domain/writes/configure.js';
import { digest } from '../../platform/digest.js';
import type { Ledgers } from '../../stories/ledgers.js';
import { fixedCast, keysOfCast, recordCast } from '../record/record-cast.js';
import { byChapter, recordChapter } from '../record/record-chapter.js';
import {
  commitOrFail,
  countChapters,
  ledgerAt,
  type Reader,
  type ReadJob,
  type ReadOptions,
} from './read-job.js';

/** Tells one reading from another: the file, and the options that change what is made of it. */
export function readingDigest(
  file: Uint8Array,
  { chapterPattern, cast, chapter, llm, append }: ReadOptions,
): string {
  const options = JSON.stringify([chapterPattern, cast, chapter, Boolean(llm)]);
  return digest(digest(file) + options + (append ? 'append' : ''));
}

/** The same reading may be repeated, which finishes an interrupted one and changes nothing else. */
export function checkBookFits(ledger: Ledger | undefined, fileDigest: string): void {
  if (!ledger || (ledger.book ? ledger.book.fileDigest === fileDigest : ledger.chapters.size === 0))
    return;
  throw new StoryGraphError(
    'STORY_HAS_BOOK',
    `The story "${ledger.story}" already holds another text, or this one read with other options. Read it as the next book of a series (--append), as a new draft (--revise), or into a story of its own (--story).`,
  );
}

/** The story as the first reading found it, so that a second reads the book the same way. */
function beforeBook(ledger: Ledger): Ledger {
  const revision = ledger.entries.all.findIndex(({ type }) => type === 'book');
  return revision < 0 ? ledger : ledgerAt(ledger, revision);
}

/** Commits the cast, then chapter by chapter. */
export async function readBook(ledgers: Ledgers, job: ReadJob, reader: Reader): Promise<void> {
  const {
    story,
    state: { filename, options },
  } = job;
  if (job.state.isStored) return reader.readStored?.();
  const fileDigest = readingDigest(job.file, options);
  const ledger = await ledgers.read(story);
  checkBookFits(ledger, fileDigest);
  const known = fixedCast(ledger && beforeBook(ledger), options.cast);
  const { book, reading } = await reader.read({ known });
  await job.report({ notices: book.notices });
  const keys = keysOfCast(story, reading, known);
  const unread = byChapter(book, reading, keys).filter(
    ({ number }) => !ledger?.chapters.get(number)?.mentions,
  );

  await commitOrFail(ledgers, story, { createsStory: true }, (draft) => {
    checkBookFits(draft.ledger, fileDigest);
    if (unread.length === 0) return;
    const isResumed = draft.ledger.book !== undefined;
    if (!isResumed) draft.add([{ type: 'book', filename, fileDigest }]);
    if (draft.ledger.settings.title === undefined) planConfigure(draft, { title: book.title });
    recordCast(draft, reading, keys, () => !isResumed);
  });

  const rejections: string[] = [];
  for (const chapter of unread) {
    rejections.push(
      ...(await commitOrFail(ledgers, story, {}, (draft) => recordChapter(draft, chapter))),
    );
    const done = book.chapters.filter(({ number }) => number > 0 && number <= chapter.number);
    await job.report(reader.readStored ? {} : { chaptersDone: done.length });
    // The embedded store never waits, so requests would get no turn without this.
    await nextTurn();
  }
  if (reader.readStored) return reader.readStored();
  const rejected = rejections
    .slice(0, 1)
    .map((first) => `${rejections.length} claim(s) were rejected, the first because: ${first}`);
  await job.report({
    chaptersDone: countChapters(book.chapters),
    notices: [...book.notices, ...rejected],
  });
}
