import { hasCode, type StoryGraphError } from '../domain/errors.js';
import { canPatchAll } from '../domain/ledger/append.js';
import { EMPTY_LEDGER_BYTES } from '../domain/ledger/entry-bytes.js';
import type { Ledger } from '../domain/ledger/ledger.js';
import { Batcher } from '../platform/batcher.js';
import { type BudgetedCache, type MemoryBudget } from '../platform/memory-budget.js';
import { atOnce, inSlices, type Steps } from '../platform/steps.js';
import type { Position, Store, Tail } from '../store/store.js';
import { applyTailReusing } from './catch-up.js';
import { largestStory, readTail, storyTooLarge } from './read-tail.js';

/** A tail of more entries is worked through in slices, apart from the other stories. */
const SHORT_TAIL = 100;

/** The stories in memory, each brought to the stored revision whenever it is read. */
export class LedgerCache {
  /** The stories that failed when they were last loaded. */
  readonly unreadable = new Set<string>();
  /** What a story will be, if the commit under way goes through. */
  readonly planned = new Map<string, Ledger | undefined>();
  private readonly cache: BudgetedCache<Ledger>;
  private readonly tooLarge = new Set<string>();
  private readonly marks = new WeakMap<Ledger, string>();
  private readonly catchUps = new Batcher<string, Map<string, Ledger>>((_, stories) =>
    this.catchUp([...new Set(stories)]),
  );
  private readonly loads = new Batcher<undefined, Ledger | undefined>((story) => this.load(story));

  constructor(
    private readonly store: Store,
    private readonly memory: MemoryBudget,
  ) {
    this.cache = memory.cache<Ledger>(({ bytes }) => EMPTY_LEDGER_BYTES + bytes);
  }

  /** As last seen, without asking the store. */
  known(story: string): Ledger | undefined {
    return this.cache.get(story);
  }

  /** Stories in memory catch up in one call to the store. What takes long is done apart. */
  async read(story: string): Promise<Ledger | undefined> {
    const caughtUp = this.known(story) && (await this.catchUps.add('', story)).get(story);
    return caughtUp ?? this.loads.add(story, undefined);
  }

  positionOf(ledger: Ledger | undefined): Position | undefined {
    if (!ledger) return undefined;
    const { incarnation, entries } = ledger;
    return { incarnation, revision: entries.length, mark: this.marks.get(ledger) };
  }

  /** A read and a write may finish in either order; the later revision stays. */
  remember(ledger: Ledger, mark: string | undefined): Ledger {
    if (mark) this.marks.set(ledger, mark);
    const cached = this.known(ledger.story);
    if (cached?.load === ledger.load && cached.entries.length >= ledger.entries.length)
      return cached;
    this.cache.set(ledger.story, ledger);
    return ledger;
  }

  forget(story: string): void {
    this.cache.delete(story);
    this.unreadable.delete(story);
  }

  private applying(story: string, known: Ledger | undefined, tail: Tail): Steps<Ledger> {
    return applyTailReusing(
      story,
      known,
      tail,
      [this.planned.get(story), this.known(story)],
      this.memory,
    );
  }

  /** Leaves out those that have much to catch up on. If one is damaged, each is loaded apart, and it fails alone. */
  private async catchUp(stories: readonly string[]): Promise<Map<string, Ledger>> {
    const ledgers = new Map<string, Ledger>();
    const known = stories.map((story) => this.known(story));
    try {
      const tails = await this.store.read(
        stories.map((story, index) => ({ story, known: this.positionOf(known[index]) })),
      );
      stories.forEach((story, index) => {
        const [ledger, tail] = [known[index], tails[index]];
        if (ledger && tail && isQuick(ledger, tail))
          ledgers.set(story, this.remember(atOnce(this.applying(story, ledger, tail)), tail.mark));
      });
    } catch (error) {
      if (!hasCode(error, 'STORY_DAMAGED')) throw error;
    }
    return ledgers;
  }

  private async load(story: string): Promise<Ledger | undefined> {
    const known = this.known(story);
    try {
      const tail = await readTail(
        this.store,
        story,
        this.positionOf(known),
        this.memory,
        this.tooLarge,
      );
      if (!tail) return void this.forget(story);
      const ledger = await inSlices(this.applying(story, known, tail));
      if (ledger.bytes > largestStory(this.memory)) throw storyTooLarge(story, this.memory);
      this.unreadable.delete(story);
      return this.remember(ledger, tail.mark);
    } catch (error) {
      if (isUnreadable(error)) {
        this.cache.delete(story);
        this.unreadable.add(story);
      }
      throw error;
    }
  }
}

/** Whether loading a story failed because of that story, so that trying again would not help. */
export function isUnreadable(error: unknown): error is StoryGraphError {
  return hasCode(error, 'STORY_DAMAGED', 'TOO_LARGE');
}

function isQuick(known: Ledger, { incarnation, from, entries, hasMore }: Tail): boolean {
  const goesOn = known.incarnation === incarnation && known.entries.length === from;
  return goesOn && !hasMore && entries.length <= SHORT_TAIL && canPatchAll(known, entries);
}
