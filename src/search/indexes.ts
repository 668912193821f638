import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Ledger } from '../domain/ledger/ledger.js';
import { type BudgetedCache, type MemoryBudget } from '../platform/memory-budget.js';
import { KeyedMutex } from '../platform/mutex.js';
import { atOnce, inSlices } from '../platform/steps.js';
import type { StoredVector, VectorStore } from '../store/vector-store.js';
import { DRY_RUN } from '../stories/ledgers.js';
import { StoryIndex } from './story-index.js';

/** What a story and its index may take of the budget together. Past it, the vectors stay in the store. */
const LARGEST_SHARE = 3 / 4;

/** Keeps each story's index in step with its ledger and its stored vectors. */
export class Indexes {
  private readonly cache: BudgetedCache<StoryIndex>;
  private readonly mutex = new KeyedMutex();

  constructor(
    private readonly store: VectorStore,
    private readonly memory: MemoryBudget,
  ) {
    this.cache = memory.cache<StoryIndex>(({ bytes }) => bytes);
  }

  /** At least as new as the ledger. */
  async of(ledger: Ledger, { withWords = false, withVectors = false } = {}): Promise<StoryIndex> {
    const { story } = ledger;
    if (ledger.incarnation === DRY_RUN) {
      const index = new StoryIndex(ledger);
      await inSlices(index.followLedger(ledger));
      return index;
    }
    return this.mutex.runExclusive(story, async () => {
      const cached = this.cache.get(story);
      const goesOn = cached?.ledger.load === ledger.load && !cached.isMostlyRetired;
      const index = goesOn ? cached : new StoryIndex(ledger);
      await inSlices(index.followLedger(ledger));
      if (withWords) await inSlices(index.indexWords());
      if (withVectors) index.wantVectors();
      await this.readVectors(index);
      this.cache.set(story, index);
      return index;
    });
  }

  /** Leaves out those whose entry was amended or purged by `ledger`, while the model worked. */
  save(
    index: StoryIndex,
    ledger: Ledger,
    generation: string,
    model: string,
    made: readonly StoredVector[],
  ): Promise<void> {
    const { story } = ledger;
    return this.mutex.runExclusive(story, async () => {
      await inSlices(index.followLedger(ledger));
      const vectors = made.filter((one) => index.isCurrent(one));
      const revision = await this.store.write(story, generation, model, vectors);
      const known = index.vectorPosition;
      // Had another instance written in between, the next read fetches both.
      if (known?.generation === generation && revision === known.revision + 1)
        atOnce(index.followVectors({ generation, revision, model, vectors }));
    });
  }

  reset(story: string, model: string): Promise<void> {
    return this.mutex.runExclusive(story, () => this.store.reset(story, model));
  }

  forget(story: string): void {
    this.cache.delete(story);
  }

  private async readVectors(index: StoryIndex): Promise<void> {
    const { story, bytes } = index.ledger;
    for (; ; await nextTurn()) {
      const tail = await this.store.read(story, index.vectorPosition, index.holdsVectors);
      if (tail) await inSlices(index.followVectors(tail));
      // Asked after the read, since the first vector tells what all of them will take.
      if (index.holdsVectors && bytes + index.bytes > LARGEST_SHARE * this.memory.bytes)
        index.leaveVectorsToStore();
      if (!tail?.hasMore) return;
      // To find what has no vector, the digests are enough.
      index.putOffVectors();
    }
  }
}
