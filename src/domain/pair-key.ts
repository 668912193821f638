/** The same for either order of the two subject keys. */
export function pairKey(a: string, b: string): string {
  return a < b ? `${a}\n${b}` : `${b}\n${a}`;
}

export function keysOfPair(pair: string): string[] {
  return pair.split('\n');
}
