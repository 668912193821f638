import { getOrMake } from '../domain/collections.js';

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

/** Callers of one key share a fetch that starts after they asked, so nobody gets a stale answer. */
export class SharedFetches<T> {
  private readonly turns = new Turns();
  private readonly waiting = new Map<string, Promise<T>>();

  constructor(private readonly fetch: (key: string) => Promise<T>) {}

  get(key: string): Promise<T> {
    return getOrMake(this.waiting, key, () =>
      this.turns.take(key, () => {
        this.waiting.delete(key);
        return this.fetch(key);
      }),
    );
  }
}
