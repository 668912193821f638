import { LRUCache } from 'lru-cache';
import { getOrMake } from '../../platform/collections.js';
import { StoryGraphError } from '../errors.js';

/**
 * One vote relates everyone to everyone, so relationships can outgrow their story by far. Each takes
 * about a kilobyte. This many are those of a parliament of 775.
 */
export const MOST_RELATIONSHIPS = 600_000;

/** A subject with fewer is not worth the counting. */
export const RELATIONSHIPS_PER_COUNT = 64;

interface Holding {
  readonly count: number;
  readonly caches: readonly WeakRef<Map<unknown, unknown>>[];
  readonly source: string;
}

const holdings = new LRUCache<string, Holding>({
  maxSize: MOST_RELATIONSHIPS,
  sizeCalculation: ({ count }) => Math.min(count, MOST_RELATIONSHIPS),
  dispose({ caches, source }, _, reason) {
    if (reason === 'evict') for (const cache of caches) cache.deref()?.delete(source);
  },
});
const owners = new WeakMap<WeakKey, number>();
let ownersSeen = 0;

/** Counts what `caches` hold under `source`. Over all stories and moments, the oldest are let go. */
export function hold(
  owner: WeakKey,
  source: string,
  count: number,
  caches: readonly Map<string, unknown>[],
): void {
  const key = `${getOrMake(owners, owner, () => ownersSeen++)} ${source}`;
  const most = Math.max(count, holdings.peek(key)?.count ?? 0);
  holdings.set(key, { count: most, source, caches: caches.map((cache) => new WeakRef(cache)) });
}

export function tooManyRelationships(): StoryGraphError {
  return new StoryGraphError(
    'TOO_LARGE',
    `That needs over ${MOST_RELATIONSHIPS} relationships at once. Ask for those of one character, or for a graph of fewer.`,
  );
}
