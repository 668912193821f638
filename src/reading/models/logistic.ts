import { readFileSync } from 'node:fs';
import { packagePath } from '../../platform/package-path.js';

/** By name. One that is absent counts as 0. */
export type Features = Readonly<Record<string, number>>;

/** The log of the odds, by a logistic regression. */
export function logOdds(weights: Features, features: Features): number {
  return Object.entries(features).reduce(
    (sum, [name, value]) => sum + (Object.hasOwn(weights, name) ? weights[name]! * value : 0),
    0,
  );
}

export interface CastWeights {
  /** Whether the words around one use of a name are those around a person's. */
  readonly mention: Features;
  readonly person: Features;
  readonly samePerson: Features;
}

/** `scripts/train-cast.js` fits them. */
export function loadCastWeights(): CastWeights {
  return JSON.parse(readFileSync(packagePath('models/cast.json'), 'utf8')) as CastWeights;
}
