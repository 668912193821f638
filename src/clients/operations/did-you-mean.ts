import { nameParts, nearestName } from '../../domain/names.js';

const MAX_SUGGESTIONS = 3;

/** Each candidate is its names, the one to suggest first. "Pel" finds "Mr. Pell", by one of its words. */
export function didYouMean(
  given: string,
  candidates: readonly (readonly string[])[],
): string | undefined {
  const { words } = nameParts(given);
  const hasEachWord = (name: string) =>
    words.length > 0 && words.every((word) => nearestName(word, nameParts(name).words));
  const nearest = nearestName(given, candidates.flat());
  const suggestions = new Set(
    [
      ...candidates.filter((names) => nearest !== undefined && names.includes(nearest)),
      ...candidates.filter((names) => names.some(hasEachWord)),
    ].map(([name]) => `"${name}"`),
  );
  if (suggestions.size === 0) return undefined;
  const shown = [...suggestions].slice(0, MAX_SUGGESTIONS);
  return `Did you mean ${new Intl.ListFormat('en', { type: 'disjunction' }).format(shown)}?`;
}
