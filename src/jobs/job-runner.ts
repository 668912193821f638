import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ErrorCode, hasCode, isStoreFault, StoryGraphError } from '../domain/errors.js';
import type { Log } from '../platform/log.js';
import { KeyedMutex } from '../platform/mutex.js';
import { type JobStatus, type JobStore, type StoredJob, SUSPENDED_MS } from '../store/job-store.js';

export interface JobState {
  readonly error?: { readonly code: ErrorCode; readonly message: string };
}

export interface RunningJob<State> {
  readonly id: string;
  readonly story: string;
  readonly state: State;
  readonly file: Uint8Array;
  /** Aborts when the job is cancelled or lost, or the service stops. */
  readonly signal: AbortSignal;
  /** Saves progress, and throws if the job should not go on. */
  report(progress: Partial<State>): Promise<void>;
}

/** Thrown by work that cannot go on until something outside has happened. See `proceed`. */
export class JobSuspended extends Error {}

/** A crashed instance's job waits this long for another to take it up. */
const LEASE_MS = 15_000;
const HEARTBEAT_MS = 1_000;
const POLL_MS = 2_000;
/** The pauses between the attempts at a job that the store fails while it serves the rest. */
const BACK_OFF_MS = [1_000, 2_000, 4_000, 8_000];
/** Each holds its file in the store until it ends. */
export const MAX_OPEN_JOBS = 200;

export function isOpen({ status }: { status: JobStatus }): boolean {
  return status === 'QUEUED' || status === 'RUNNING';
}

/** Runs stored jobs one at a time. The work must be safe to start again after any interruption. */
export class JobRunner<State extends JobState> {
  private readonly holder = randomUUID();
  private current?: { id: string; controller: AbortController };
  private working?: Promise<void>;
  private poller?: NodeJS.Timeout;
  private isWanted = false;
  private isStopping = false;

  constructor(
    private readonly store: JobStore,
    private readonly perform: (job: RunningJob<State>) => Promise<void>,
    private readonly log: Log,
    private readonly backOff: readonly number[] = BACK_OFF_MS,
  ) {}

  async submit(story: string, state: State, file: Uint8Array): Promise<StoredJob<State>> {
    if ((await this.store.countOpen()) >= MAX_OPEN_JOBS)
      throw new StoryGraphError(
        'QUEUE_FULL',
        `${MAX_OPEN_JOBS} books are waiting to be read. Try again when some are done.`,
      );
    const job = { id: randomUUID(), story, status: 'QUEUED', state } as const;
    await this.store.add(job, file);
    this.wake();
    return job;
  }

  /** Asking after an abandoned job also takes it up. */
  async get(id: string): Promise<StoredJob<State> | undefined> {
    const job = (await this.store.get(id)) as StoredJob<State> | undefined;
    if (job && isOpen(job)) this.wake();
    return job;
  }

  /** Newest first. Without a story, everyone's. */
  list(story?: string): Promise<StoredJob<State>[]> {
    return this.store.list(story) as Promise<StoredJob<State>[]>;
  }

  /** Oldest first. */
  openIn(story: string): Promise<StoredJob<State>[]> {
    return this.store.listOpen(story) as Promise<StoredJob<State>[]>;
  }

  /** Starts a suspended job's work again. Any other job is left as it is. */
  async proceed(id: string): Promise<void> {
    await this.store.wake(id);
    this.wake();
  }

  async cancel(id: string): Promise<StoredJob<State> | undefined> {
    await this.store.cancel(id);
    if (this.current?.id === id) this.current.controller.abort();
    return this.get(id);
  }

  /** From now on, also runs the jobs that other instances queue or abandon. */
  resume(): void {
    this.poller ??= setInterval(() => this.wake(), POLL_MS).unref();
    this.wake();
  }

  async idle(): Promise<void> {
    await this.working;
  }

  /** Hands the running job back, for the next start or another instance. */
  async stop(): Promise<void> {
    this.isStopping = true;
    clearInterval(this.poller);
    this.current?.controller.abort();
    await this.idle();
  }

  private wake(): void {
    this.isWanted = true;
    if (!this.isStopping) this.working ??= this.work();
  }

  private async work(): Promise<void> {
    try {
      while (this.isWanted && !this.isStopping) {
        this.isWanted = false;
        const claimed = await this.store.claim({ holder: this.holder, milliseconds: LEASE_MS });
        if (claimed) await this.run(claimed.job as StoredJob<State>, claimed.file);
        this.isWanted ||= claimed !== undefined;
      }
    } catch (error) {
      if (!isStoreFault(error)) this.log.error({ err: error }, 'The job runner failed');
    }
    this.working = undefined;
  }

  private async run({ id, story, state }: StoredJob<State>, file: Uint8Array): Promise<void> {
    const controller = new AbortController();
    const { signal } = controller;
    this.current = { id, controller };
    if (this.isStopping) controller.abort();
    // In turns, so that a heartbeat cannot overwrite later progress.
    const saves = new KeyedMutex();
    const save = (status: JobStatus, milliseconds = LEASE_MS) =>
      saves.runExclusive(id, () =>
        this.store.save({ id, story, status, state }, { holder: this.holder, milliseconds }),
      );
    const report = async (progress: Partial<State>) => {
      state = { ...state, ...progress };
      if (!signal.aborted && !(await save('RUNNING'))) controller.abort();
      signal.throwIfAborted();
    };
    const heartbeat = setInterval(() => void report({}).catch(() => undefined), HEARTBEAT_MS);
    let ending: JobStatus | undefined;
    let lease = 0;
    try {
      for (let attempt = 0; !ending; attempt++) {
        try {
          await this.perform({ id, story, state, file, signal, report });
          ending = 'DONE';
        } catch (error) {
          if (error instanceof JobSuspended) {
            [ending, lease] = ['RUNNING', SUSPENDED_MS];
            break;
          }
          const pause = isOutage(error) ? this.backOff[attempt] : undefined;
          // If the whole store is away this throws, and the job waits for its lease to run out.
          if (isOutage(error) && !(await save('RUNNING'))) controller.abort();
          if (pause !== undefined) await sleep(pause, undefined, { signal }).catch(() => undefined);
          if (signal.aborted) ending = 'RUNNING';
          else if (pause === undefined) {
            ending = 'FAILED';
            state = { ...state, error: this.explain(error, id) };
          }
        }
      }
    } finally {
      clearInterval(heartbeat);
      this.current = undefined;
    }
    await save(ending, lease);
  }

  private explain(error: unknown, job: string): JobState['error'] {
    if (error instanceof StoryGraphError) return { code: error.code, message: error.message };
    this.log.error({ err: error, job }, 'A job failed');
    return {
      code: 'INTERNAL_ERROR',
      message: "The job failed unexpectedly. The service's log has the cause.",
    };
  }
}

function isOutage(error: unknown): boolean {
  return hasCode(error, 'STORE_UNAVAILABLE', 'STORE_TIMEOUT');
}
