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

export interface CastWeights {
  /** Whether the words around one use of a name are those around a person's. */
  readonly mention: Features;
  readonly person: Features;
  readonly samePerson: Features;
}
