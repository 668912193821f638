interface Keyed<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: NoInfer<V>): unknown;
}

/** The value under `key`, made and kept on first use. */
export function getOrCreate<K, V>(map: Keyed<K, V>, key: K, make: () => NoInfer<V>): V {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) getOrCreate(groups, keyOf(item), () => []).push(item);
  return groups;
}

export function* chunksOf<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** By code unit, so that the order is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** The first list itself if nothing is added, so that what is cached by its identity stays. */
export function joined<T>(items: readonly T[], added: readonly T[]): readonly T[] {
  return added.length === 0 ? items : items.concat(added);
}

/** `items` are sorted already. Most often the others belong at the end, which spares sorting them all. */
export function joinedInOrder<T>(
  items: readonly T[],
  added: readonly T[],
  compare: (a: T, b: T) => number,
): T[] {
  const sorted = added.toSorted(compare);
  const all = items.concat(sorted);
  const follows = !items[0] || !sorted[0] || compare(items.at(-1)!, sorted[0]) < 0;
  return follows ? all : all.sort(compare);
}

/** By identity. */
export function startsWith<T>(items: readonly T[], start: readonly T[]): boolean {
  if (items === start) return true;
  for (let index = start.length - 1; index >= 0; index--)
    if (items[index] !== start[index]) return false;
  return true;
}

/** Each key of `changes` gives its place to its value, or is dropped for undefined. */
export function replaced<T>(items: readonly T[], changes: ReadonlyMap<T, T | undefined>): T[] {
  const result = items.slice();
  for (const [old, current] of changes) {
    const index = result.indexOf(old);
    if (index >= 0) result.splice(index, 1, ...(current ? [current] : []));
  }
  return result;
}

export function sumBy<T>(items: Iterable<T>, value: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += value(item);
  return sum;
}
