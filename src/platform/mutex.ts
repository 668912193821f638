import { setImmediate as nextTurn } from 'node:timers/promises';
import { getOrMake } from './collections.js';

const ignore = () => undefined;

/** Runs the tasks of one key one after another. */
export class Turns {
  private readonly last = new Map<string, Promise<unknown>>();

  take<T>(key: string, task: () => Promise<T>): Promise<T> {
    const result = (this.last.get(key) ?? Promise.resolve()).then(task);
    const over: Promise<unknown> = result
      .then(ignore, ignore)
      .then(() => this.last.get(key) === over && this.last.delete(key));
    this.last.set(key, over);
    return result;
  }
}

/** Callers of one key share a run, which starts after they asked, so nobody gets a stale answer. */
export class SharedRuns<Item, Result> {
  private readonly waiting = new Map<string, { items: Item[]; result: Promise<Result> }>();

  constructor(
    private readonly run: (key: string, items: readonly Item[]) => Promise<Result>,
    private readonly turns = new Turns(),
  ) {}

  join(key: string, item: Item): Promise<Result> {
    const shared = getOrMake(this.waiting, key, () => ({
      items: [],
      result: this.turns.take(key, async (): Promise<Result> => {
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
