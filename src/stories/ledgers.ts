import { isStoreFault } from '../domain/errors.js';
import { emptyLedger, type Ledger } from '../domain/ledger/ledger.js';
import { Draft } from '../domain/writes/draft.js';
import { Batcher } from '../platform/batcher.js';
import { Caches } from '../platform/caches.js';
import { MemoryBudget } from '../platform/memory-budget.js';
import { KeyedMutex } from '../platform/mutex.js';
import { inSlices } from '../platform/steps.js';
import type { Decide, Store } from '../store/store.js';
import { applyTail } from './catch-up.js';
import { LedgerCache } from './ledger-cache.js';
import {
  planWrite,
  commitOf,
  type Group,
  type Outcome,
  planGroup,
  type Write,
  type WriteOptions,
} from './writing.js';

interface WaitingWrite extends Write {
  resolve(outcome: Outcome<unknown>): void;
  reject(error: unknown): void;
}

export const DRY_RUN = 'dry run';

/** The one way to and from the store. */
export class Ledgers {
  private readonly cache: LedgerCache;
  private readonly writers = new KeyedMutex();
  private readonly writes = new Batcher<WaitingWrite, void>(
    (story, waiting) => this.commitAll(story, waiting),
    this.writers,
  );
  private readonly listeners: ((ledger: Ledger) => void)[] = [];

  constructor(
    private readonly store: Store,
    readonly now: () => number,
    readonly memory = new MemoryBudget(),
  ) {
    this.cache = new LedgerCache(store, memory);
  }

  /** Called after each commit through this instance. */
  onCommit(listener: (ledger: Ledger) => void): void {
    this.listeners.push(listener);
  }

  read(story: string): Promise<Ledger | undefined> {
    return this.cache.read(story);
  }

  /** Whether the story failed when this instance last loaded it. */
  wasUnreadable(story: string): boolean {
    return this.cache.unreadable.has(story);
  }

  /** `plan` runs under the story's lock, perhaps more than once, and must touch only its draft. */
  write<Result>(
    story: string,
    plan: (draft: Draft) => Result,
    options: WriteOptions = {},
  ): Promise<Outcome<Result>> {
    return new Promise<Outcome<unknown>>(
      (resolve, reject) => void this.writes.add(story, { ...options, plan, resolve, reject }),
    ) as Promise<Outcome<Result>>;
  }

  /** The outcome that a write would have, on the story or on an empty one. Nothing is stored. */
  async dryRun<Result>(
    story: string | undefined,
    plan: (draft: Draft) => Result,
    options: WriteOptions,
  ): Promise<Outcome<Result>> {
    const stored = story === undefined ? undefined : await this.read(story);
    // An incarnation of its own keeps every cache from taking it for the stored story.
    const base = {
      ...(stored ?? emptyLedger(story ?? 'untitled', '', this.memory)),
      incarnation: DRY_RUN,
      caches: new Caches(),
    };
    const isNewStory = story !== undefined && !stored;
    return inSlices(planWrite(new Draft(base, this.now()), { ...options, plan }, isNewStory));
  }

  delete(story: string): Promise<boolean> {
    return this.writers.runExclusive(story, async () => {
      const existed = await this.store.delete(story);
      this.cache.forget(story);
      return existed;
    });
  }

  /** Writes that waited together share a commit, which costs little more than one of them would. */
  private async commitAll(story: string, writes: readonly WaitingWrite[]): Promise<void> {
    for (let done = 0; done < writes.length;) {
      const waiting = writes.slice(done);
      try {
        const { outcomes } = await this.commitSome(story, waiting);
        for (const outcome of outcomes) {
          const write = writes[done++]!;
          if (outcome.status === 'fulfilled') write.resolve(outcome.value);
          else write.reject(outcome.reason);
        }
      } catch (error) {
        // Unless the store is at fault, one write may be, and it must not fail the others.
        const isOutage = isStoreFault(error);
        for (const write of waiting) {
          if (isOutage || waiting.length === 1) write.reject(error);
          else await this.commitAll(story, [write]);
        }
        return;
      }
    }
  }

  private async commitSome(story: string, writes: readonly Write[]): Promise<Group> {
    const { cache, store, memory } = this;
    // Loaded before the store's lock is taken.
    const known = cache.known(story) ?? (await cache.read(story));
    let group!: Group;
    let mark: string | undefined;
    const decide: Decide = async (tail, isNewStory) => {
      const before = await inSlices(applyTail(story, known, tail, memory));
      mark = tail.mark;
      const { after } = (group = await inSlices(planGroup(before, writes, isNewStory, this.now())));
      cache.planned.set(story, after);
      const isWorthIt =
        isNewStory || after !== before || writes.some(({ summarises }) => summarises);
      return after && isWorthIt ? inSlices(commitOf(before, after)) : undefined;
    };
    try {
      mark = (await store.write(story, cache.positionOf(known), decide)) ?? mark;
    } finally {
      cache.planned.delete(story);
    }
    if (group.after) {
      const ledger = cache.remember(group.after, mark);
      for (const listener of this.listeners) listener(ledger);
    }
    return group;
  }
}
