/** A neural network with one hidden layer, over signs that are there or not. */
export interface Network {
  /** What each sign adds to each hidden unit. An unknown sign adds nothing. */
  readonly hidden: Readonly<Record<string, readonly number[]>>;
  readonly output: readonly number[];
}

function scoreOf({ hidden, output }: Network, signs: readonly string[]): number {
  const sums = new Float64Array(output.length);
  for (const sign of signs) {
    const row = Object.hasOwn(hidden, sign) ? hidden[sign]! : [];
    for (let unit = 0; unit < row.length; unit++) sums[unit]! += row[unit]!;
  }
  return output.reduce((score, weight, unit) => score + weight * Math.max(0, sums[unit]!), 0);
}

export function chancesOf(
  network: Network,
  choices: readonly { readonly signs: readonly string[] }[],
): number[] {
  return softmax(choices.map(({ signs }) => scoreOf(network, signs)));
}

/** The chance of each of several choices, of which one is right. */
export function softmax(scores: readonly number[]): number[] {
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, one) => sum + one, 0);
  return odds.map((one) => one / total);
}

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
