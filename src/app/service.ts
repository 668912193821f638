import type { BookFile } from '../reading/book/book.js';
import { StoryGraphError } from '../domain/errors.js';
import type { Embedder } from '../search/embedding/embedder.js';
import { JobRunner } from '../jobs/job-runner.js';
import { checkBookFits, readBook, readingDigest } from '../reading/job/read-book.js';
import type { ReadJob, ReadOptions, ReadState } from '../reading/job/read-job.js';
import { checkChapterFits, readRedraft } from '../reading/job/read-redraft.js';
import { modelFor } from '../reading/job/read-with-model.js';
import type { LlmServer } from '../reading/readers/llm/chat.js';
import { dismissSpareThread } from '../reading/readers/local/reader-threads.js';
import { Search } from '../search/search.js';
import type { StoredJob } from '../store/job-store.js';
import type { Store } from '../store/store.js';
import { repairGraph } from '../stories/verify-story.js';
import { Ledgers } from '../stories/ledgers.js';
import { CONSOLE_LOG, type Log } from '../platform/log.js';
import { Watcher } from '../stories/watch.js';

export interface ServiceParts {
  readonly store: Store;
  readonly embedder: Embedder;
  readonly llm?: LlmServer;
  readonly log?: Log;
  /** Milliseconds since 1970. */
  readonly now?: () => number;
}

/** Everything that the API can do, on one store. It takes over closing its parts. */
export class Service {
  readonly store: Store;
  readonly embeddingModel: string;
  readonly log: Log;
  readonly ledgers: Ledgers;
  readonly search: Search;
  readonly watcher: Watcher;
  readonly jobs: JobRunner<ReadState>;
  private readonly llm: LlmServer;

  constructor({ store, embedder, llm = {}, log = CONSOLE_LOG, now = Date.now }: ServiceParts) {
    this.store = store;
    this.llm = llm;
    this.embeddingModel = embedder.model;
    this.log = log;
    this.ledgers = new Ledgers(store, now);
    this.watcher = new Watcher(this.ledgers);
    this.search = new Search(this.ledgers, store.vectors, embedder, log);
    this.jobs = new JobRunner(store.jobs, (job) => this.read(job), log);
  }

  /** Refuses at once what is sure to fail. */
  async startReading(
    story: string,
    { filename, bytes }: BookFile,
    given: ReadOptions,
  ): Promise<StoredJob<ReadState>> {
    if (bytes.length === 0) throw new StoryGraphError('EMPTY_BOOK', `"${filename}" is empty.`);
    if (given.llm) modelFor(this.llm, given.llm);
    const ledger = await this.ledgers.read(story);
    // With no text to revise, it is a first reading.
    const options = { ...given, revise: given.revise && Boolean(ledger?.chapters.size) };
    if (options.chapter) checkChapterFits(ledger, options.chapter);
    else if (!options.revise) checkBookFits(ledger, readingDigest(bytes, options));
    return this.jobs.submit(
      story,
      { filename, options, chaptersDone: 0, chaptersTotal: 0, notices: [] },
      bytes,
    );
  }

  async deleteStory(story: string): Promise<boolean> {
    const existed = await this.ledgers.delete(story);
    this.search.forget(story);
    return existed;
  }

  /** Says how many problems it mended. Nodes that it had to make again get their vectors anew. */
  async repairGraph(story: string): Promise<number> {
    const mended = await repairGraph(this.store, story);
    if (mended > 0) this.search.refresh(story);
    return mended;
  }

  /** Takes up the jobs and vectors that an earlier run left, and the graphs of an earlier version. */
  async resume(): Promise<void> {
    for (const story of (await this.store.graph?.outdated()) ?? []) {
      await this.repairGraph(story).catch((error: unknown) =>
        this.log.error({ err: error, story }, 'A graph could not be brought up to date'),
      );
    }
    this.jobs.resume();
    await this.search.resume();
  }

  async close(): Promise<void> {
    await this.jobs.stop();
    await dismissSpareThread();
    await this.search.stop();
    await this.store.close();
  }

  private read(job: ReadJob): Promise<void> {
    const { revise, chapter, llm } = job.state.options;
    const read = () => (revise || chapter ? readRedraft : readBook)(this.ledgers, job, this.llm);
    // A model may take hours over a book, and its first chapters are searched meanwhile.
    return llm ? read() : this.search.embedAfter(job.story, read);
  }
}
