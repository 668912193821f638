import type { Token } from '../doc/text.js';

/**
 * All that the finders make of each token, in order. Nearly every token gives nothing, and over a
 * whole book these loops cost a fraction of what `flatMap` does.
 */
export function scan<T>(
  stretches: readonly { readonly tokens: readonly Token[] }[],
  ...finders: ((token: Token) => readonly T[])[]
): T[] {
  const found: T[] = [];
  for (const { tokens } of stretches) {
    for (const token of tokens) {
      for (const find of finders) {
        const some = find(token);
        if (some.length > 0) found.push(...some);
      }
    }
  }
  return found;
}
