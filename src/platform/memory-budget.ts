import { getHeapStatistics } from 'node:v8';
import { LRUCache } from 'lru-cache';

export const MEGABYTE = 2 ** 20;

export const HEAP_BYTES = getHeapStatistics().heap_size_limit;

/** The rest of the heap is for requests in flight, and for garbage. */
const DEFAULT_BYTES = Math.floor(HEAP_BYTES / 2);

export interface BudgetedCache<Value> {
  /** Counts as a use. */
  get(key: string): Value | undefined;
  /** Set it again when it has grown. */
  set(key: string, value: Value): void;
  delete(key: string): void;
}

interface CacheOptions<Value> {
  /** The most of the budget that it may take. */
  readonly share?: number;
  readonly onEvict?: (value: Value) => void;
}

/** One limit in bytes for all of a service's caches. What was used longest ago goes first, whichever cache holds it. */
export class MemoryBudget {
  /** For each value in any cache, the way to evict it. */
  private readonly all: LRUCache<string, () => void>;
  private caches = 0;

  constructor(readonly bytes = DEFAULT_BYTES) {
    this.all = new LRUCache({
      maxSize: bytes,
      disposeAfter: (evict, _, reason) => reason === 'evict' && evict(),
    });
  }

  get used(): number {
    return this.all.calculatedSize;
  }

  /** `weigh` estimates a value's bytes. One that is too large for the cache is not kept. */
  cache<Value extends NonNullable<unknown>>(
    weigh: (value: Value, key: string) => number,
    { share = 1, onEvict }: CacheOptions<Value> = {},
  ): BudgetedCache<Value> {
    const { all } = this;
    const prefix = `${this.caches++} `;
    const own = new LRUCache<string, Value>({
      maxSize: Math.ceil(share * this.bytes),
      disposeAfter(value, key, reason) {
        all.delete(prefix + key);
        if (reason === 'evict') onEvict?.(value);
      },
    });
    return {
      get: (key) => all.get(prefix + key) && own.get(key),
      set(key, value) {
        const size = Math.ceil(weigh(value, key)) + 1;
        own.delete(key);
        own.set(key, value, { size });
        if (!own.has(key)) return onEvict?.(value);
        const evict = () => {
          own.delete(key);
          onEvict?.(value);
        };
        all.set(prefix + key, evict, { size });
      },
      delete: (key) => void own.delete(key),
    };
  }
}
