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

interface Holding {
  readonly value: unknown;
  readonly onEvict?: (value: never) => void;
}

/** One limit in bytes for all of a service's caches. What was used longest ago goes first, whichever cache holds it. */
export class MemoryBudget {
  private readonly holdings: LRUCache<string, Holding>;

  constructor(readonly bytes = DEFAULT_BYTES) {
    this.holdings = new LRUCache({
      maxSize: bytes,
      dispose({ value, onEvict }, _, reason) {
        if (reason === 'evict') onEvict?.(value as never);
      },
    });
  }

  get used(): number {
    return this.holdings.calculatedSize;
  }

  /** Caches of one name are one cache. `weigh` estimates a value's bytes. */
  cache<Value>(
    name: string,
    weigh: (value: Value, key: string) => number,
    onEvict?: (value: Value) => void,
  ): BudgetedCache<Value> {
    const { holdings, bytes } = this;
    return {
      get: (key) => holdings.get(`${name} ${key}`)?.value as Value | undefined,
      set(key, value) {
        const size = Math.min(bytes, Math.ceil(weigh(value, key)) + 1);
        holdings.set(`${name} ${key}`, { value, onEvict }, { size });
      },
      delete: (key) => void holdings.delete(`${name} ${key}`),
    };
  }
}
