import { replaced } from '../../platform/collections.js';

/**
 * An immutable list to which adding costs only what is added. A list shares one array with those
 * made from it, and sees no further than its own length.
 */
export class GrowingList<Item> {
  private copy?: readonly Item[];

  private constructor(
    private readonly shared: Item[],
    readonly length: number,
  ) {}

  static of<Item>(items: readonly Item[] = []): GrowingList<Item> {
    return new GrowingList(items.slice(), items.length);
  }

  /** Copies the list on first use, so what runs on every write keeps to `at` and `from`. */
  get all(): readonly Item[] {
    return (this.copy ??= this.from(0));
  }

  /** A negative index counts from the end, as in an array. */
  at(index: number): Item | undefined {
    return index < this.length ? this.shared[index < 0 ? index + this.length : index] : undefined;
  }

  from(start: number): Item[] {
    return this.shared.slice(start, this.length);
  }

  with(added: readonly Item[]): GrowingList<Item> {
    if (added.length === 0) return this;
    if (this.length === 0) return GrowingList.of(added);
    // Another list was made from this one, as by a refused write, and owns what follows.
    const items = this.shared.length === this.length ? this.shared : this.from(0);
    for (const item of added) items.push(item);
    return new GrowingList(items, items.length);
  }

  /** See `replaced`. */
  replacing(changes: ReadonlyMap<Item, Item | undefined>): GrowingList<Item> {
    if (changes.size === 0) return this;
    const items = replaced(this.shared.length === this.length ? this.shared : this.all, changes);
    return new GrowingList(items, items.length);
  }

  findIndex(test: (item: Item) => boolean): number {
    for (let index = 0; index < this.length; index++) if (test(this.shared[index]!)) return index;
    return -1;
  }

  some(test: (item: Item) => boolean): boolean {
    return this.findIndex(test) >= 0;
  }
}
