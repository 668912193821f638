import { setImmediate as nextTurn } from 'node:timers/promises';
import { digest } from '../domain/digest.js';
import { StoryGraphError } from '../domain/errors.js';
import { append, emptyLedger, type Ledger } from '../domain/ledger/ledger.js';
import { planConfigure } from '../domain/writes/configure.js';
import type { Draft } from '../domain/writes/draft.js';
import { readInWorker } from '../reader/read-in-worker.js';
import { keysOfCast, recordCast, storedCharacters } from '../reader/record-cast.js';
import { byChapter, recordChapter } from '../reader/record-chapter.js';
import type { Ledgers } from '../service/ledgers.js';
import type { JobState, RunningJob } from './job-runner.js';

export interface ReadState extends JobState {
  readonly filename: string;
  readonly chaptersDone: number;
  readonly chaptersTotal: number;
  readonly notices: readonly string[];
}

/** The same file may be read again, which finishes an interrupted reading and changes nothing else. */
export function checkBookFits(ledger: Ledger | undefined, file: Uint8Array): void {
  if (
    !ledger ||
    (ledger.book ? ledger.book.fileDigest === digest(file) : ledger.chapters.size === 0)
  )
    return;
  throw new StoryGraphError(
    'STORY_HAS_BOOK',
    `The story "${ledger.story}" already holds another text. Read this book into a story of its own.`,
  );
}

/** The story as the first reading found it, so that a second reads the book the same way. */
function beforeBook(ledger: Ledger): Ledger {
  if (!ledger.book) return ledger;
  const entries = ledger.entries.slice(
    0,
    ledger.entries.findIndex(({ type }) => type === 'book'),
  );
  return append(emptyLedger(ledger.story, ledger.incarnation), entries);
}

/** Commits the cast, then chapter by chapter. */
export async function readBook(ledgers: Ledgers, job: RunningJob<ReadState>): Promise<void> {
  const {
    story,
    file: bytes,
    signal,
    state: { filename },
  } = job;
  const commit = async <Result>(plan: (draft: Draft) => Result, createsStory = false) => {
    const {
      written,
      problems: [problem],
    } = await ledgers.write(story, plan, { createsStory });
    if (!written) throw new StoryGraphError(problem!.code, problem!.message);
    return written.result;
  };

  const ledger = await ledgers.read(story);
  checkBookFits(ledger, bytes);
  const known = ledger ? storedCharacters(beforeBook(ledger)) : [];
  const { book, reading } = await readInWorker(
    { file: { filename, bytes }, known },
    signal,
    ({ chapters }) => {
      job
        .report({ chaptersTotal: chapters.filter(({ number }) => number > 0).length })
        .catch(() => undefined);
    },
  );
  await job.report({ notices: book.notices });

  const keys = keysOfCast(story, reading.cast, known);
  await commit((draft) => {
    checkBookFits(draft.ledger, bytes);
    if (!draft.ledger.book) draft.add([{ type: 'book', filename, fileDigest: digest(bytes) }]);
    if (draft.ledger.settings.title === undefined) planConfigure(draft, { title: book.title });
    recordCast(draft, reading.cast, keys);
  }, true);

  const rejections: string[] = [];
  let chaptersDone = 0;
  for (const chapter of byChapter(book, reading, keys)) {
    rejections.push(...(await commit((draft) => recordChapter(draft, chapter))));
    if (chapter.number > 0) chaptersDone += 1;
    await job.report({ chaptersDone });
    // The embedded store never waits, so requests would get no turn without this.
    await nextTurn();
  }
  if (rejections.length > 0) {
    await job.report({
      notices: [
        ...book.notices,
        `${rejections.length} claim(s) were rejected, the first because: ${rejections[0]}`,
      ],
    });
  }
}
