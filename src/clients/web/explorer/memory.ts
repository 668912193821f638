/** Stands in where a browser refuses a page its storage. */
const forThisVisit = new Map<string, string | undefined>();

export function recall(name: string): string | undefined {
  if (forThisVisit.has(name)) return forThisVisit.get(name);
  try {
    return localStorage.getItem(`storygraph:${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(`storygraph:${name}`);
    else localStorage.setItem(`storygraph:${name}`, value);
  } catch {
    forThisVisit.set(name, value);
  }
}
