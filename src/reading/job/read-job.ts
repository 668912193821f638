import type { Book } from '../book/book.js';
import { NOT_ENGLISH } from '../book/notices.js';
import { StoryGraphError } from '../../domain/errors.js';
import type { RedraftReport } from '../../domain/ledger/reading-entries.js';
import type { Draft } from '../../domain/writes/draft.js';
import type { LlmOptions } from '../readers/llm/chapter-prompts.js';
import type { Spending } from '../readers/llm/model-reader.js';
import { type ReaderTask, readInWorker } from '../readers/local/read-in-worker.js';
import type { KnownCharacter, Reading } from '../reader.js';
import type { Ledgers } from '../../stories/ledgers.js';
import type { WriteOptions } from '../../stories/writing.js';
import type { JobState, RunningJob } from '../../jobs/job-runner.js';

/** Where a file that is one chapter goes. Without a number, after the last. */
export interface ChapterPlace {
  readonly number?: number;
  readonly insert?: boolean;
  readonly title?: string;
}

export interface ReadOptions {
  readonly chapterPattern?: string;
  readonly cast?: readonly KnownCharacter[];
  readonly revise?: boolean;
  readonly chapter?: ChapterPlace;
  /** Has a model make the claims, from the local reader's cast. */
  readonly llm?: LlmOptions;
}

export interface ReadState extends JobState {
  readonly filename: string;
  readonly options: ReadOptions;
  readonly chaptersDone: number;
  readonly chaptersTotal: number;
  readonly notices: readonly string[];
  readonly redraft?: RedraftReport;
  readonly estimate?: { readonly calls: number; readonly tokens: number };
  readonly usage?: Spending;
}

export type ReadJob = RunningJob<ReadState>;

/** What precedes chapter 1 is not counted. */
export function countChapters(chapters: Iterable<{ readonly number: number }>): number {
  return [...chapters].filter(({ number }) => number > 0).length;
}

/** Reads the job's file, and reports the number of chapters as soon as it is known. */
export async function readFor(
  job: ReadJob,
  task: Pick<ReaderTask, 'known' | 'asChapter'>,
): Promise<{ book: Book; reading: Reading }> {
  const {
    filename,
    options: { chapterPattern, llm },
  } = job.state;
  const result = await readInWorker(
    { ...task, file: { filename, bytes: job.file }, chapterPattern },
    job.signal,
    (book) => {
      job.report({ chaptersTotal: countChapters(book.chapters) }).catch(() => undefined);
    },
  );
  // The advice to use a model is no use to one who does.
  const notices = result.book.notices.filter((notice) => !llm || notice !== NOT_ENGLISH);
  await job.report({ notices });
  return {
    book: { ...result.book, notices },
    reading: llm ? { ...result.reading, claims: [] } : result.reading,
  };
}

export async function commitOrFail<Result>(
  ledgers: Ledgers,
  story: string,
  options: WriteOptions,
  plan: (draft: Draft) => Result,
): Promise<Result> {
  const {
    written,
    problems: [problem],
  } = await ledgers.write(story, plan, options);
  if (!written) throw new StoryGraphError(problem!.code, problem!.message);
  return written.result;
}

export function textChanged(): StoryGraphError {
  return new StoryGraphError(
    'STORY_HAS_BOOK',
    "The story's text changed while this was being read. Read it again.",
  );
}
