import { LRUCache } from 'lru-cache';
import { getOrCreate } from '../../platform/collections.js';
import { StoryGraphError } from '../errors.js';

/**
 * One vote relates everyone to everyone, so relationships can outgrow their story by far. Each takes
 * about a kilobyte. This many are those of a parliament of 775.
 */
export const MAX_RELATIONSHIPS = 600_000;

/** A subject with fewer is not worth the counting. */
export const RELATIONSHIPS_PER_COUNT = 64;

interface Holding {
  readonly count: number;
  readonly caches: readonly WeakRef<Map<unknown, unknown>>[];
  readonly source: string;
}

/** Bounds the relationships that are cached, over all stories and moments. The oldest go first. */
class PairMemory {
  private readonly holdings = new LRUCache<string, Holding>({
    maxSize: MAX_RELATIONSHIPS,
    sizeCalculation: ({ count }) => Math.min(count, MAX_RELATIONSHIPS),
    dispose({ caches, source }, _, reason) {
      if (reason === 'evict') for (const cache of caches) cache.deref()?.delete(source);
    },
  });
  private readonly ownerIds = new WeakMap<object, number>();
  private nextOwnerId = 0;

  /** Counts what `caches` hold under `source`. */
  hold(
    owner: object,
    source: string,
    count: number,
    caches: readonly Map<string, unknown>[],
  ): void {
    const key = `${getOrCreate(this.ownerIds, owner, () => this.nextOwnerId++)} ${source}`;
    this.holdings.set(key, {
      count: Math.max(count, this.holdings.peek(key)?.count ?? 0),
      source,
      caches: caches.map((cache) => new WeakRef(cache)),
    });
  }
}

export const pairMemory = () => new PairMemory();

export function tooManyRelationships(): StoryGraphError {
  return new StoryGraphError(
    'TOO_LARGE',
    `That needs over ${MAX_RELATIONSHIPS} relationships at once. Ask for those of one character, or for a graph of fewer.`,
  );
}
