import type { Backend } from '../api/backend.js';
import { type JobRunner } from '../jobs/job-runner.js';
import { CONSOLE_LOG, type Log } from '../platform/log.js';
import { type MemoryBudget } from '../platform/memory-budget.js';
import type { ReadState } from '../reading/job/read-job.js';
import { Readings } from '../reading/job/readings.js';
import type { LlmServer } from '../reading/readers/llm/chat.js';
import type { Embedder } from '../search/embedding/embedder.js';
import { Search } from '../search/search.js';
import type { Store } from '../store/store.js';
import { Ledgers } from '../stories/ledgers.js';
import { repairGraph } from '../stories/verify-story.js';
import { Watcher } from '../stories/watch.js';

export interface ServiceParts {
  readonly store: Store;
  readonly embedder: Embedder;
  readonly llm?: LlmServer;
  readonly log?: Log;
  readonly memory?: MemoryBudget;
  /** Milliseconds since 1970. */
  readonly now?: () => number;
}

/** Builds the API's backend on one store, and takes over closing its parts. */
export class Service implements Backend {
  readonly store: Store;
  readonly embeddingModel: string;
  readonly log: Log;
  readonly ledgers: Ledgers;
  readonly search: Search;
  readonly watcher: Watcher;
  readonly jobs: JobRunner<ReadState>;
  readonly readings: Readings;

  constructor({
    store,
    embedder,
    llm = {},
    log = CONSOLE_LOG,
    memory,
    now = Date.now,
  }: ServiceParts) {
    this.store = store;
    this.embeddingModel = embedder.model;
    this.log = log;
    this.ledgers = new Ledgers(store, now, memory);
    this.watcher = new Watcher(this.ledgers);
    this.search = new Search(this.ledgers, store.vectors, embedder, log);
    this.readings = new Readings({
      ledgers: this.ledgers,
      jobs: store.jobs,
      llm,
      log,
      embedAfter: (story, work) => this.search.embedAfter(story, work),
    });
    this.jobs = this.readings.jobs;
  }

  async deleteStory(story: string): Promise<boolean> {
    const existed = await this.ledgers.delete(story);
    this.search.forget(story);
    return existed;
  }

  /** Says how many problems it mended. Nodes that it had to make again get their vectors anew. */
  async repairGraph(story: string): Promise<number> {
    const mended = await repairGraph(this.store, story, this.ledgers.memory);
    if (mended > 0) this.search.refresh(story);
    return mended;
  }

  /** Takes up the jobs and vectors that an earlier run left, and brings the stories of an earlier version up to date. */
  async resume(): Promise<void> {
    this.jobs.resume();
    for (const story of await this.store.outdated()) {
      try {
        await this.ledgers.write(story, () => undefined, { summarises: true });
        await this.repairGraph(story);
      } catch (error) {
        this.log.error({ err: error, story }, 'A story could not be brought up to date');
      }
    }
    await this.search.resume();
  }

  async close(): Promise<void> {
    await this.readings.close();
    await this.search.stop();
    await this.store.close();
  }
}
