import { StoryGraphError } from '../../domain/errors.js';
import type { NamedFile } from '../../domain/files/text-file.js';
import type { Ledger } from '../../domain/ledger/ledger.js';
import { JobRunner } from '../../jobs/job-runner.js';
import type { Log } from '../../platform/log.js';
import type { JobStore, StoredJob } from '../../store/job-store.js';
import { type Ledgers } from '../../stories/ledgers.js';
import type { Book } from '../book/book.js';
import type { LlmOptions } from '../readers/llm/chapter-prompts.js';
import type { LlmServer } from '../readers/llm/chat.js';
import type { Estimate } from '../readers/llm/estimate.js';
import { readInWorker } from '../readers/local/read-in-worker.js';
import { ThreadPool } from '../readers/local/thread-pool.js';
import { AgentDesk } from './agent-desk.js';
import {
  contextFor,
  defaultModel,
  estimateChapters,
  modelFor,
  unreadChapters,
} from './model-plan.js';
import { checkChapterFits } from './place-text.js';
import { previewPrompts } from './preview-prompts.js';
import { checkBookFits, readingDigest, readBook } from './read-book.js';
import { isResumable, type ReadState, type ReadOptions, type ReadJob } from './read-job.js';
import { readRedraft } from './read-redraft.js';
import { localReader, llmReader } from './readers.js';

const LONGEST_PREVIEW_MS = 120_000;

export interface ReadingParts {
  readonly ledgers: Ledgers;
  readonly jobs: JobStore;
  readonly llm: LlmServer;
  readonly log: Log;
  /** Runs a job's work, and leaves the story's embedding until it is done. */
  readonly embedAfter: (story: string, work: () => Promise<void>) => Promise<void>;
}

/** Starts, runs and previews the reading of books. */
export class Readings {
  readonly jobs: JobRunner<ReadState>;
  readonly agents: AgentDesk;
  private readonly threads = new ThreadPool();

  constructor(private readonly parts: ReadingParts) {
    this.jobs = new JobRunner(parts.jobs, (job) => this.perform(job), parts.log);
    this.agents = new AgentDesk(parts.ledgers, this.jobs);
  }

  /** The chat model that reads unless a request names another. */
  get model(): string | undefined {
    return defaultModel(this.parts.llm);
  }

  /** Refuses at once what is sure to fail. */
  async start(
    story: string,
    { filename, bytes }: NamedFile,
    given: ReadOptions,
  ): Promise<StoredJob<ReadState>> {
    if (bytes.length === 0) throw new StoryGraphError('EMPTY_BOOK', `"${filename}" is empty.`);
    if (given.llm) modelFor(this.parts.llm, given.llm);
    const ledger = await this.parts.ledgers.read(story);
    // With no text to revise or to follow, it is a first reading.
    const options = ledger?.chapters.size ? given : { ...given, revise: false, append: false };
    if (options.chapter) checkChapterFits(ledger, options.chapter);
    else if (!options.revise && !options.append)
      checkBookFits(ledger, readingDigest(bytes, options));
    return this.submit(story, { filename, options }, bytes);
  }

  /** Has a model read the chapters that a story already holds. */
  async readAgain(story: string, llm: LlmOptions): Promise<StoredJob<ReadState>> {
    modelFor(this.parts.llm, llm);
    const ledger = await this.parts.ledgers.read(story);
    if (!ledger?.chapters.size)
      throw new StoryGraphError('EMPTY_BOOK', `The story "${story}" has no text to read.`);
    const filename = ledger.book?.filename ?? story;
    return this.submit(story, { filename, options: { llm }, isStored: true }, new Uint8Array());
  }

  /** Starts a stopped reading again as a new job, which goes on from what the first had written. */
  async resume(stopped: StoredJob<ReadState>): Promise<StoredJob<ReadState>> {
    const { story, state } = stopped;
    const { filename, options, isStored, baseRevision } = state;
    const bytes = isStored ? new Uint8Array() : await this.parts.jobs.fileOf(stopped.id);
    const [latest] = await this.jobs.list(story);
    if (!isResumable(stopped) || latest?.id !== stopped.id || !bytes)
      throw new StoryGraphError(
        'INVALID_INPUT',
        "Only a story's latest reading can be resumed, and only if it was stopped and its file is kept. Read the file again instead.",
      );
    return this.submit(story, { filename, options, isStored, baseRevision }, bytes);
  }

  /** What `readAgain` is likely to cost. */
  estimate(ledger: Ledger, llm: LlmOptions): Estimate {
    const server = this.parts.llm;
    const unread = unreadChapters(ledger, modelFor(server, llm));
    return estimateChapters(ledger, unread, llm, contextFor(server, llm));
  }

  async previewBook(file: NamedFile, chapterPattern?: string): Promise<Book> {
    const signal = AbortSignal.timeout(LONGEST_PREVIEW_MS);
    return (await readInWorker(this.threads, { file, chapterPattern }, signal)).book;
  }

  async previewPrompts(file: NamedFile, chapterPattern: string | undefined, options: LlmOptions) {
    const book = await this.previewBook(file, chapterPattern);
    return previewPrompts(book, options, contextFor(this.parts.llm, options));
  }

  async close(): Promise<void> {
    await this.jobs.stop();
    await this.threads.close();
  }

  private async submit(
    story: string,
    state: Pick<ReadState, 'filename' | 'options' | 'isStored' | 'baseRevision'>,
    bytes: Uint8Array,
  ): Promise<StoredJob<ReadState>> {
    // A reading that waits for an agent would otherwise wait for ever, beside the one that replaces it.
    if (state.options.llm && !state.options.chapter)
      for (const { id } of await this.agents.jobsOf(story)) await this.jobs.cancel(id);
    return this.jobs.submit(
      story,
      { ...state, chaptersDone: 0, chaptersTotal: 0, notices: [] },
      bytes,
    );
  }

  private perform(job: ReadJob): Promise<void> {
    const { ledgers, llm: server, embedAfter } = this.parts;
    const { revise, append, chapter, llm } = job.state.options;
    const local = localReader(job, this.threads);
    const reader = llm ? llmReader(job, local, ledgers, server, llm) : local;
    const read = () => (revise || append || chapter ? readRedraft : readBook)(ledgers, job, reader);
    // A model may take hours over a book, and its first chapters are searched meanwhile.
    return llm ? read() : embedAfter(job.story, read);
  }
}
