import type { JobRunner } from '../jobs/job-runner.js';
import type { Log } from '../platform/log.js';
import type { ReadState } from '../reading/job/read-job.js';
import type { Readings } from '../reading/job/readings.js';
import type { Search } from '../search/search.js';
import type { Store } from '../store/store.js';
import type { Ledgers } from '../stories/ledgers.js';
import type { Watcher } from '../stories/watch.js';

/** What the API needs behind it. `app/` builds it. */
export interface Backend {
  readonly store: Store;
  readonly ledgers: Ledgers;
  readonly watcher: Watcher;
  readonly search: Search;
  readonly readings: Readings;
  readonly jobs: JobRunner<ReadState>;
  readonly embeddingModel: string;
  readonly log: Log;
  /** False when there was none. */
  deleteStory(story: string): Promise<boolean>;
  /** Says how many problems it mended. */
  repairGraph(story: string): Promise<number>;
}
