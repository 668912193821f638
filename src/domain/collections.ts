interface Keyed<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: NoInfer<V>): unknown;
}

/** The value under `key`, made and kept on first use. */
export function getOrMake<K, V>(map: Keyed<K, V>, key: K, make: () => NoInfer<V>): V {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

export function* chunksOf<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

export type Present<T> = { [K in keyof T]?: Exclude<T[K], null | undefined> };

/** Drops null and undefined fields, so that an object is the same before and after JSON. */
export function withoutAbsent<T extends object>(fields: T): Present<T> {
  const present: Present<T> = {};
  for (const key in fields) {
    if (fields[key] != null) present[key] = fields[key] as Present<T>[typeof key];
  }
  return present;
}

export function pickPresent<T, Key extends keyof T>(
  fields: T,
  keys: readonly Key[],
): Present<Pick<T, Key>> {
  const present: Present<Pick<T, Key>> = {};
  for (const key of keys) {
    if (fields[key] != null) present[key] = fields[key] as Exclude<T[Key], null | undefined>;
  }
  return present;
}

/** By code unit, so that the order is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
