type Lifetime = 'browser' | 'tab';

/** Stands in where a browser refuses a page its storage. */
const forThisVisit = new Map<string, string | undefined>();

const storageOf = (lifetime: Lifetime) => (lifetime === 'tab' ? sessionStorage : localStorage);

export function recall(name: string, lifetime: Lifetime = 'browser'): string | undefined {
  if (forThisVisit.has(lifetime + name)) return forThisVisit.get(lifetime + name);
  try {
    return storageOf(lifetime).getItem(`storygraph:${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(
  name: string,
  value: string | undefined,
  lifetime: Lifetime = 'browser',
): void {
  try {
    if (value === undefined) storageOf(lifetime).removeItem(`storygraph:${name}`);
    else storageOf(lifetime).setItem(`storygraph:${name}`, value);
  } catch {
    forThisVisit.set(lifetime + name, value);
  }
}
