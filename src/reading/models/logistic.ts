/** By name. One that is absent counts as 0. */
export type Features = Readonly<Record<string, number>>;

/** The log of the odds, by a logistic regression. */
export function logOdds(weights: Features, features: Features): number {
  return Object.entries(features).reduce(
    (sum, [name, value]) => sum + (Object.hasOwn(weights, name) ? weights[name]! * value : 0),
    0,
  );
}

export function chanceBy(weights: Features, features: Features): number {
  return 1 / (1 + Math.exp(-logOdds(weights, features)));
}

/** The chance of each of several choices, of which one is right. */
export function softmax(scores: readonly number[]): number[] {
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, one) => sum + one, 0);
  return odds.map((one) => one / total);
}
