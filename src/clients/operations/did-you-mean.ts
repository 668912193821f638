const MAX_SUGGESTIONS = 3;

/** Undefined where there is nothing to suggest. */
export function suggestion(names: readonly string[]): string | undefined {
  if (names.length === 0) return undefined;
  const shown = [...new Set(names)].slice(0, MAX_SUGGESTIONS).map((name) => `"${name}"`);
  return `Did you mean ${new Intl.ListFormat('en', { type: 'disjunction' }).format(shown)}?`;
}
