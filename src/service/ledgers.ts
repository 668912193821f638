import { LRUCache } from 'lru-cache';
import { compareText } from '../domain/collections.js';
import { append, emptyLedger, type Ledger, searchableById } from '../domain/ledger/ledger.js';
import { Draft, type Problem } from '../domain/writes/draft.js';
import type { Commit, Position, Store, Tail } from '../store/store.js';
import { graphChanges } from './graph-changes.js';
import { SharedFetches, Turns } from './turns.js';

export interface Outcome<Result> {
  /** Present unless the write was refused. */
  readonly written?: { readonly before: Ledger; readonly after: Ledger; readonly result: Result };
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
}

export interface WriteOptions {
  readonly createsStory?: boolean;
  /** Problems found before planning. The plan still runs, so that all are reported at once. */
  readonly problems?: readonly Problem[];
}

export const REHEARSAL = 'rehearsal';

/** In entries, each about a kilobyte in memory. */
const CACHE_CAPACITY = 500_000;
const ENTRIES_PER_CHAPTER = 50;

export function noSuchStory(story: string): Problem {
  return { path: ['story'], code: 'STORY_NOT_FOUND', message: `There is no story "${story}".` };
}

function sizeOf({ entries, chapters }: Ledger): number {
  return Math.min(CACHE_CAPACITY, 1 + entries.length + chapters.size * ENTRIES_PER_CHAPTER);
}

function positionOf(ledger: Ledger | undefined): Position | undefined {
  return ledger && { incarnation: ledger.incarnation, revision: ledger.entries.length };
}

function caughtUp(
  story: string,
  known: Ledger | undefined,
  { incarnation, entries }: Tail,
): Ledger {
  return append(
    known?.incarnation === incarnation ? known : emptyLedger(story, incarnation),
    entries,
  );
}

function commitOf(before: Ledger, after: Ledger): Commit {
  const graph = () => graphChanges(before, after);
  const entries = after.entries.slice(before.entries.length);
  if (before.lineage === after.lineage) return { entries, erased: [], withdrawn: [], graph };
  return {
    entries,
    erased: before.entries.flatMap((entry, position) =>
      entry === after.entries[position] ? [] : position,
    ),
    withdrawn: before.searchable.filter(({ id }) => !searchableById(after, id)).map(({ id }) => id),
    graph,
  };
}

/** The one way to and from the store: ledgers are cached, and follow the stored revision. */
export class Ledgers {
  private readonly cache = new LRUCache<string, Ledger>({
    maxSize: CACHE_CAPACITY,
    sizeCalculation: sizeOf,
  });
  private readonly fetches = new SharedFetches(async (story) => (await this.fetch([story]))[0]);
  private readonly writers = new Turns();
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

  read(story: string): Promise<Ledger | undefined> {
    return this.fetches.get(story);
  }

  /** Those that exist, in one call to the store. */
  async readAll(stories: readonly string[]): Promise<Ledger[]> {
    return (await this.fetch(stories)).filter((ledger) => ledger !== undefined);
  }

  /** `plan` runs under the story's lock, perhaps more than once, and must touch only its draft. */
  write<Result>(
    story: string,
    plan: (draft: Draft) => Result,
    options: WriteOptions = {},
  ): Promise<Outcome<Result>> {
    return this.writers.take(story, async () => {
      const known = this.cache.get(story);
      let outcome!: Outcome<Result>;
      await this.store.write(story, positionOf(known), (tail, isNewStory) => {
        const draft = new Draft(caughtUp(story, known, tail), this.now());
        outcome = this.carryOut(draft, plan, options, isNewStory);
        const { before, after } = outcome.written ?? {};
        return before && after && (isNewStory || before !== after)
          ? commitOf(before, after)
          : undefined;
      });
      if (outcome.written) {
        const ledger = this.remember(outcome.written.after);
        for (const listener of this.listeners) listener(ledger);
      }
      return outcome;
    });
  }

  /** The outcome that a write would have, on the story or on an empty one. Nothing is stored. */
  async rehearse<Result>(
    story: string | undefined,
    plan: (draft: Draft) => Result,
    options: WriteOptions,
  ): Promise<Outcome<Result>> {
    const stored = story === undefined ? undefined : await this.read(story);
    // An incarnation of its own keeps every cache from taking it for the stored story.
    const base = { ...(stored ?? emptyLedger(story ?? 'untitled', '')), incarnation: REHEARSAL };
    return this.carryOut(
      new Draft(base, this.now()),
      plan,
      options,
      story !== undefined && !stored,
    );
  }

  delete(story: string): Promise<boolean> {
    return this.writers.take(story, async () => {
      const existed = await this.store.delete(story);
      this.cache.delete(story);
      return existed;
    });
  }

  private carryOut<Result>(
    draft: Draft,
    plan: (draft: Draft) => Result,
    options: WriteOptions,
    isNewStory: boolean,
  ): Outcome<Result> {
    const { problems, warnings, base } = draft;
    for (const { path, code, message } of options.problems ?? []) draft.refuse(path, code, message);
    if (isNewStory && !options.createsStory)
      return { problems: [...problems, noSuchStory(base.story)], warnings };
    const result = plan(draft);
    return {
      problems,
      warnings,
      ...(problems.length === 0 && { written: { before: base, after: draft.ledger, result } }),
    };
  }

  private async fetch(stories: readonly string[]): Promise<(Ledger | undefined)[]> {
    const known = stories.map((story) => this.cache.get(story));
    const tails = await this.store.read(
      stories.map((story, index) => ({ story, known: positionOf(known[index]) })),
    );
    return stories.map((story, index) => {
      const tail = tails[index];
      if (!tail) this.cache.delete(story);
      return tail && this.remember(caughtUp(story, known[index], tail));
    });
  }

  /** A read and a write may finish in either order; the later revision stays. */
  private remember(ledger: Ledger): Ledger {
    const cached = this.cache.get(ledger.story);
    if (
      cached?.incarnation === ledger.incarnation &&
      cached.entries.length >= ledger.entries.length
    )
      return cached;
    this.cache.set(ledger.story, ledger);
    return ledger;
  }
}
