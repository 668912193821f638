import { groupBy } from '../../platform/collections.js';

/** Weighted votes. Ties go to whatever was voted for first, which keeps readings repeatable. */
export class Tally<T> {
  private readonly votes = new Map<T, number>();
  total = 0;

  add(item: T, weight = 1): void {
    this.votes.set(item, this.of(item) + weight);
    this.total += weight;
  }

  of(item: T): number {
    return this.votes.get(item) ?? 0;
  }

  ranked(): T[] {
    return [...this.votes.keys()].sort((a, b) => this.of(b) - this.of(a));
  }

  best(): T | undefined {
    return maxBy(this.votes.keys(), (item) => this.of(item));
  }
}

export function maxBy<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > highest) [best, highest] = [item, value];
  }
  return best;
}

/** The first item with each key, in order. */
export function distinctBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  return [...groupBy(items, keyOf).values()].map(([first]) => first as T);
}

/** At most so many, evenly spaced, from the first on. */
export function sampleOf<T>(items: readonly T[], most: number): T[] {
  const stride = Math.ceil(items.length / most);
  return items.filter((_, index) => index % stride === 0);
}
