import type { Book } from '../books/book.js';
import { StoryGraphError } from '../domain/errors.js';
import type { RedraftReport } from '../domain/ledger/entries.js';
import type { Draft } from '../domain/writes/draft.js';
import { type ReaderTask, readInWorker } from '../reader/read-in-worker.js';
import type { KnownCharacter, Reading } from '../reader/reading.js';
import type { Ledgers, WriteOptions } from '../service/ledgers.js';
import type { JobState, RunningJob } from './job-runner.js';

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
}

export interface ReadState extends JobState {
  readonly filename: string;
  readonly options: ReadOptions;
  readonly chaptersDone: number;
  readonly chaptersTotal: number;
  readonly notices: readonly string[];
  readonly redraft?: RedraftReport;
}

export type ReadJob = RunningJob<ReadState>;

export function countChapters({ chapters }: Book): number {
  return chapters.filter(({ number }) => number > 0).length;
}

/** Reads the job's file, and reports the number of chapters as soon as it is known. */
export async function readFor(
  job: ReadJob,
  task: Pick<ReaderTask, 'known' | 'asChapter'>,
): Promise<{ book: Book; reading: Reading }> {
  const {
    filename,
    options: { chapterPattern },
  } = job.state;
  const result = await readInWorker(
    { ...task, file: { filename, bytes: job.file }, chapterPattern },
    job.signal,
    (book) => {
      job
        .report({ chaptersTotal: countChapters(book), notices: book.notices })
        .catch(() => undefined);
    },
  );
  await job.report({});
  return result;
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
