import { setImmediate as nextTurn } from 'node:timers/promises';
import { getOrCreate } from './collections.js';
import { KeyedMutex } from './mutex.js';

/** Callers with one key share a batch, which starts after they asked, so nobody gets a stale answer. */
export class Batcher<Item, Result> {
  private readonly waiting = new Map<string, { items: Item[]; result: Promise<Result> }>();

  constructor(
    private readonly run: (key: string, items: readonly Item[]) => Promise<Result>,
    private readonly mutex = new KeyedMutex(),
  ) {}

  add(key: string, item: Item): Promise<Result> {
    const shared = getOrCreate(this.waiting, key, () => ({
      items: [],
      result: this.mutex.runExclusive(key, async (): Promise<Result> => {
        // Lets the requests that have already arrived join too.
        await nextTurn();
        this.waiting.delete(key);
        return this.run(key, shared.items);
      }),
    }));
    shared.items.push(item);
    return shared.result;
  }
}
