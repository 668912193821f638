export const JOB_STATUSES = ['QUEUED', 'RUNNING', 'DONE', 'FAILED', 'CANCELLED'] as const;

export type JobStatus = (typeof JOB_STATUSES)[number];

export interface StoredJob<State = unknown> {
  readonly id: string;
  readonly story: string;
  readonly status: JobStatus;
  /** Whatever the runner keeps, as JSON. */
  readonly state: State;
}

export const parseJob = (row: StoredJob<string>): StoredJob => ({
  ...row,
  state: JSON.parse(row.state) as unknown,
});

/** A job is suspended by a lease that never runs out. One with over half of it left is suspended. */
export const SUSPENDED_MS = 100 * 365 * 86_400_000;

export interface Lease {
  readonly holder: string;
  /** From now, by the store's clock. Zero gives the job up for anyone to claim. */
  readonly milliseconds: number;
}

export interface JobStore {
  /** The file is kept until the job is done or fails. A cancelled job's stays until the story's next is added. */
  add(job: StoredJob, file: Uint8Array): Promise<void>;
  get(id: string): Promise<StoredJob | undefined>;
  fileOf(id: string): Promise<Uint8Array | undefined>;
  /** Newest first. Without a story, everyone's. */
  list(story?: string): Promise<StoredJob[]>;
  /** Those queued or running. */
  countOpen(): Promise<number>;
  /** A story's, oldest first. */
  listOpen(story: string): Promise<StoredJob[]>;
  /** Ends the lease of a suspended job, and of no other. */
  wake(id: string): Promise<void>;
  /** Leases the oldest job that is queued, or running with a lease that has run out. */
  claim(lease: Lease): Promise<{ job: StoredJob; file: Uint8Array } | undefined>;
  /** Saves status and state, and renews the lease. False if the holder has lost the job. */
  save(job: StoredJob, lease: Lease): Promise<boolean>;
  /** Leaves a job that has ended as it is. */
  cancel(id: string): Promise<void>;
}
