/** The names of the tests that hold. A word or a number becomes part of the name. */
export function signsOf(tests: Record<string, boolean | number | string | undefined>): string[] {
  const signs: string[] = [];
  for (const name in tests) {
    const value = tests[name];
    if (value === true) signs.push(name);
    else if (value !== false && value !== undefined) signs.push(`${name}=${value}`);
  }
  return signs;
}

/** 0, 1, 2, 3 to 4, 5 to 8, and so on, as 0, 1, 2, 3, 4, up to `highest`. */
export function bandOf(count: number, highest = 5): number {
  return Math.min(highest, count < 1 ? 0 : 1 + Math.ceil(Math.log2(count)));
}
