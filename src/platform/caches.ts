import { getOrCreate } from './collections.js';

/** The caches of one owner, which go when it does. */
export class Caches {
  private readonly caches = new Map<() => unknown, unknown>();

  /** `create` also names the cache, so it must be the same function each time. */
  of<Cache>(create: () => Cache): Cache {
    return getOrCreate(this.caches, create, create) as Cache;
  }
}
