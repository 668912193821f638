import { distance } from 'fastest-levenshtein';

/** The form in which names are compared. */
export function foldName(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim();
}

/** The candidate that `name` is most likely a misspelling of: about one slip in five letters. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  const folded = foldName(name);
  let nearest: string | undefined;
  let allowed = Math.min(3, Math.floor((folded.length + 1) / 5));
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - folded.length) > allowed) continue;
    const slips = distance(folded, foldName(candidate));
    if (slips <= allowed) [nearest, allowed] = [candidate, slips - 1];
  }
  return nearest;
}
