import { StoryGraphError } from '../../domain/errors.js';
import { append } from '../../domain/ledger/append.js';
import { emptyLedger, type Ledger } from '../../domain/ledger/ledger.js';
import type { RedraftReport } from '../../domain/ledger/reading-entries.js';
import type { Draft } from '../../domain/writes/draft.js';
import type { JobState, RunningJob } from '../../jobs/job-runner.js';
import type { StoredJob } from '../../store/job-store.js';
import type { Ledgers } from '../../stories/ledgers.js';
import type { WriteOptions } from '../../stories/writing.js';
import type { Book } from '../book/book.js';
import type { KnownCharacter, Reading } from '../reader.js';
import type { Spending } from '../readers/llm/budget.js';
import type { LlmOptions } from '../readers/llm/chapter-prompts.js';
import type { Estimate } from '../readers/llm/estimate.js';
import { type ReaderTask } from '../readers/local/read-in-worker.js';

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
  /** It is the next book of a series. */
  readonly append?: boolean;
  readonly chapter?: ChapterPlace;
  /** Has a model read, in place of the local reader. */
  readonly llm?: LlmOptions;
}

export interface ReadState extends JobState {
  readonly filename: string;
  readonly options: ReadOptions;
  readonly chaptersDone: number;
  readonly chaptersRead?: number;
  readonly chaptersTotal: number;
  readonly notices: readonly string[];
  readonly redraft?: RedraftReport;
  /** The id of the correction that undoes it. */
  readonly correction?: string;
  /** Its chapters are in the story, so a model can go on without the file. */
  readonly isStored?: boolean;
  /** The story's revision before a new draft. */
  readonly baseRevision?: number;
  readonly skipNotices?: readonly string[];
  /** Format 1 has only the total. */
  readonly estimate?: Estimate | Pick<Estimate, 'calls' | 'tokens'>;
  readonly usage?: Spending;
}

export type ReadJob = RunningJob<ReadState>;

/** A failed one has lost its file, which a model no longer needs once the chapters are stored. */
export function isResumable({ status, state }: StoredJob<ReadState>): boolean {
  return status === 'CANCELLED' || (status === 'FAILED' && Boolean(state.isStored));
}

/** The story as it was at an earlier revision. */
export function ledgerAt({ story, incarnation, entries }: Ledger, revision: number): Ledger {
  return append(emptyLedger(story, incarnation), entries.all.slice(0, revision));
}

/** What precedes chapter 1 is not counted. */
export function countChapters(chapters: Iterable<{ readonly number: number }>): number {
  return [...chapters].filter(({ number }) => number > 0).length;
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

/** What a job asks of whoever reads its book. */
export interface Reader {
  /** Opens the file, and finds the cast and whatever claims the text alone gives. */
  read(
    task: Pick<ReaderTask, 'known' | 'asChapter' | 'inSeries'>,
  ): Promise<{ book: Book; reading: Reading }>;
  /** Only for a reader that makes its claims once the chapters are stored, and commits them itself. */
  readStored?(): Promise<void>;
}
