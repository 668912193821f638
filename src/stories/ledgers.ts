import { LRUCache } from 'lru-cache';
import { hasCode, isStoreFault, type StoryGraphError } from '../domain/errors.js';
import { emptyLedger, type Ledger } from '../domain/ledger/ledger.js';
import { Draft } from '../domain/writes/draft.js';
import { Batcher } from '../platform/batcher.js';
import { Caches } from '../platform/caches.js';
import { compareText } from '../platform/collections.js';
import { KeyedMutex } from '../platform/mutex.js';
import type { Decide, Position, Store } from '../store/store.js';
import { applyTail, applyTailReusing } from './catch-up.js';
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

/** A ledger, or why it cannot be read. */
type Loaded = Ledger | StoryGraphError;

export const DRY_RUN = 'dry run';

/** In entries, each about a kilobyte in memory. */
const CACHE_CAPACITY = 500_000;
const ENTRIES_PER_CHAPTER = 50;

function sizeOf({ entries, chapters }: Ledger): number {
  return Math.min(CACHE_CAPACITY, 1 + entries.length + chapters.size * ENTRIES_PER_CHAPTER);
}

/** The one way to and from the store: ledgers are cached, and follow the stored revision. */
export class Ledgers {
  private readonly cache = new LRUCache<string, Ledger>({
    maxSize: CACHE_CAPACITY,
    sizeCalculation: sizeOf,
  });
  private readonly fetches = new Batcher<string, Map<string, Loaded>>((_, stories) =>
    this.fetch(stories),
  );
  private readonly shared = new Caches();
  private readonly marks = new WeakMap<Ledger, string>();
  private readonly writers = new KeyedMutex();
  private readonly writes = new Batcher<WaitingWrite, void>(
    (story, waiting) => this.commitAll(story, waiting),
    this.writers,
  );
  /** What a story will be, if the commit under way goes through. */
  private readonly planned = new Map<string, Ledger | undefined>();
  private readonly listeners: ((ledger: Ledger) => void)[] = [];

  constructor(
    private readonly store: Store,
    readonly now: () => number,
  ) {}

  get cachedEntries(): number {
    return this.cache.calculatedSize;
  }

  /** Called after each commit through this instance. */
  onCommit(listener: (ledger: Ledger) => void): void {
    this.listeners.push(listener);
  }

  async ids(): Promise<string[]> {
    return (await this.store.stories()).sort(compareText);
  }

  /** Stories in memory catch up in one call to the store. Any other loads apart, as that can take long. */
  async read(story: string): Promise<Ledger | undefined> {
    const key = this.cache.has(story) ? 'catch up' : `load ${story}`;
    const loaded = (await this.fetches.add(key, story)).get(story);
    if (loaded instanceof Error) throw loaded;
    return loaded;
  }

  /** Those that exist, in one call to the store. */
  async readAll(
    stories: readonly string[],
  ): Promise<{ ledgers: Ledger[]; damaged: Map<string, StoryGraphError> }> {
    const [ledgers, damaged] = [[] as Ledger[], new Map<string, StoryGraphError>()];
    for (const [story, loaded] of await this.fetch(stories)) {
      if (loaded instanceof Error) damaged.set(story, loaded);
      else ledgers.push(loaded);
    }
    return { ledgers, damaged };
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
      ...(stored ?? emptyLedger(story ?? 'untitled', '')),
      incarnation: DRY_RUN,
      caches: new Caches(),
    };
    return planWrite(
      new Draft(base, this.now()),
      { ...options, plan },
      story !== undefined && !stored,
    );
  }

  delete(story: string): Promise<boolean> {
    return this.writers.runExclusive(story, async () => {
      const existed = await this.store.delete(story);
      this.cache.delete(story);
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
    const known = this.cache.get(story);
    let group!: Group;
    let mark: string | undefined;
    const decide: Decide = (tail, isNewStory) => {
      const before = applyTail(story, known, tail, this.shared);
      mark = tail.mark;
      const { after } = (group = planGroup(before, writes, isNewStory, this.now()));
      this.planned.set(story, after);
      return after && (isNewStory || after !== before) ? commitOf(before, after) : undefined;
    };
    try {
      mark = (await this.store.write(story, this.positionOf(known), decide)) ?? mark;
    } finally {
      this.planned.delete(story);
    }
    if (group.after) {
      const ledger = this.remember(group.after, mark);
      for (const listener of this.listeners) listener(ledger);
    }
    return group;
  }

  /** A damaged story fails alone. */
  private async fetch(asked: readonly string[]): Promise<Map<string, Loaded>> {
    const stories = [...new Set(asked)];
    try {
      return await this.fetchTogether(stories);
    } catch (error) {
      if (!hasCode(error, 'STORY_DAMAGED')) throw error;
      if (stories.length === 1) {
        this.cache.delete(stories[0]!);
        return new Map([[stories[0]!, error]]);
      }
      const apart = await Promise.all(stories.map((story) => this.fetch([story])));
      return new Map(apart.flatMap((loaded) => [...loaded]));
    }
  }

  private async fetchTogether(stories: readonly string[]): Promise<Map<string, Ledger>> {
    const known = stories.map((story) => this.cache.get(story));
    const tails = await this.store.read(
      stories.map((story, index) => ({ story, known: this.positionOf(known[index]) })),
    );
    const ledgers = new Map<string, Ledger>();
    stories.forEach((story, index) => {
      const tail = tails[index];
      if (!tail) return void this.cache.delete(story);
      const derived = [this.planned.get(story), this.cache.get(story)];
      ledgers.set(
        story,
        this.remember(applyTailReusing(story, known[index], tail, derived, this.shared), tail.mark),
      );
    });
    return ledgers;
  }

  private positionOf(ledger: Ledger | undefined): Position | undefined {
    if (!ledger) return undefined;
    const { incarnation, entries } = ledger;
    return { incarnation, revision: entries.length, mark: this.marks.get(ledger) };
  }

  /** A read and a write may finish in either order; the later revision stays. */
  private remember(ledger: Ledger, mark: string | undefined): Ledger {
    if (mark) this.marks.set(ledger, mark);
    const cached = this.cache.get(ledger.story);
    if (cached?.load === ledger.load && cached.entries.length >= ledger.entries.length)
      return cached;
    this.cache.set(ledger.story, ledger);
    return ledger;
  }
}
