/** Fields that a request may leave out or set to null. */
export type Nullable<T> = { readonly [Field in keyof T]?: T[Field] | null };

export type Present<T> = { [K in keyof T]?: Exclude<T[K], null | undefined> };

/** Drops null and undefined fields, so that an object is the same before and after JSON. */
export function omitNullish<T extends object>(fields: T): Present<T> {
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
