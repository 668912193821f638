import { LRUCache } from 'lru-cache';
import type { Ledger } from '../domain/ledger/ledger.js';
import { KeyedMutex } from '../platform/mutex.js';
import type { StoredVector, VectorStore } from '../store/vector-store.js';
import { DRY_RUN } from '../stories/ledgers.js';
import { StoryIndex } from './story-index.js';

/** In documents, each about two kilobytes with its vector. */
const CACHE_CAPACITY = 250_000;

/** Keeps each story's index in step with its ledger and its stored vectors. */
export class Indexes {
  private readonly cache = new LRUCache<string, StoryIndex>({ maxSize: CACHE_CAPACITY });
  private readonly mutex = new KeyedMutex();

  constructor(private readonly store: VectorStore) {}

  /** At least as new as the ledger. */
  of(ledger: Ledger): Promise<StoryIndex> {
    if (ledger.incarnation === DRY_RUN) return Promise.resolve(new StoryIndex(ledger));
    return this.mutex.runExclusive(ledger.story, async () => {
      const cached = this.cache.get(ledger.story);
      const index = cached?.ledger.load === ledger.load ? cached : new StoryIndex(ledger);
      index.followLedger(ledger);
      const tail = await this.store.read(ledger.story, index.vectorPosition);
      if (tail) index.followVectors(tail);
      // The cache weighs an item only when it is new to it.
      this.cache.delete(ledger.story);
      this.cache.set(ledger.story, index, {
        size: Math.min(CACHE_CAPACITY, index.documents.length + 1),
      });
      return index;
    });
  }

  save(
    index: StoryIndex,
    generation: string,
    model: string,
    vectors: readonly StoredVector[],
  ): Promise<void> {
    const { story } = index.ledger;
    return this.mutex.runExclusive(story, async () => {
      const revision = await this.store.write(story, generation, model, vectors);
      const known = index.vectorPosition;
      // Had another instance written in between, the next read fetches both.
      if (known?.generation === generation && revision === known.revision + 1)
        index.followVectors({ generation, revision, model, vectors });
    });
  }

  reset(story: string, model: string): Promise<void> {
    return this.mutex.runExclusive(story, () => this.store.reset(story, model));
  }

  forget(story: string): void {
    this.cache.delete(story);
  }
}
