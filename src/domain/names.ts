import { distance } from 'fastest-levenshtein';

/** Without the accidents of typesetting. */
export function plainName(name: string): string {
  return name.normalize('NFKC').replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim();
}

/** The form in which names are compared. */
export function foldName(name: string): string {
  return plainName(name).toLowerCase();
}

/** The candidate that `name` is most likely a misspelling of: about one slip in five letters. A title is never a slip. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  const folded = foldName(name);
  let nearest: string | undefined;
  let allowed = Math.min(3, Math.floor((folded.length + 1) / 5));
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - folded.length) > allowed) continue;
    const slips = distance(folded, foldName(candidate));
    if (slips <= allowed && titlesAgree(name, candidate))
      [nearest, allowed] = [candidate, slips - 1];
  }
  return nearest;
}

/** The first candidate that has all of a name's words and more: "Ann Vale", for "Ann" or "Mrs. Vale". */
export function fullerName(name: string, candidates: readonly string[]): string | undefined {
  const { words } = nameParts(name);
  return candidates.find((candidate) => {
    const fuller = nameParts(candidate).words;
    return (
      words.length > 0 &&
      fuller.length > words.length &&
      words.every((word) => fuller.includes(word)) &&
      titlesAgree(name, candidate)
    );
  });
}

/** Matches any of them as a whole word, the longest first. */
function patternOf(forms: Iterable<string>): RegExp {
  const escaped = [...forms]
    .sort((a, b) => b.length - a.length)
    .map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${escaped.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
}

/** All at once, so that two can change places. What stands in curly quotation marks is someone's own words, and stays. */
export function replaceNames(text: string, names: ReadonlyMap<string, string>): string {
  const anyName = patternOf(names.keys());
  return text.replace(/“[^”]*”?|[^“]+/g, (part) =>
    part.startsWith('“') ? part : part.replace(anyName, (name) => names.get(name)!),
  );
}

/** Counts how often a text uses each group of names. "Ann Vale" is not also counted as "Ann". */
export function countNames(
  groups: readonly (readonly string[])[],
  fold = foldName,
): (text: string) => number[] {
  const groupOf = new Map(
    groups.flatMap((names, group) => names.map((name) => [fold(name), group] as const)),
  );
  const anyName = patternOf(groupOf.keys());
  return (text) => {
    const counts = groups.map(() => 0);
    for (const [form] of fold(text).matchAll(anyName)) counts[groupOf.get(form)!]! += 1;
    return counts;
  };
}

const TITLES = new Set(
  'mr mrs miss ms dr sir lady lord madame captain colonel aunt uncle the'.split(' '),
);

function titlesAgree(a: string, b: string): boolean {
  const [first, second] = [nameParts(a).title, nameParts(b).title];
  return !first || !second || first === second;
}

export function nameParts(name: string): { title?: string; words: string[] } {
  const words =
    foldName(name)
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[\p{L}\p{N}']+/gu) ?? [];
  return {
    title: words.find((word) => TITLES.has(word)),
    words: words.filter((word) => !TITLES.has(word)),
  };
}
