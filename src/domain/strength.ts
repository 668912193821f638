import { type Dimension, DIMENSIONS, type PerDimension, perDimension } from './dimensions.js';
import type { RelationshipType } from './vocabulary.js';

/** In days; null for no decay. Kept instead of a rate, which cannot express a few days precisely. */
export type HalfLife = number | null;

const QUARTER_DAYS = 90;
const DEFAULT_PROXIMITY = 3;

/** A monthly rate r leaves `1 − 3r` of a value after 90 days, so it must be below a third. */
export function halfLifeOfRate(monthlyRate: number): HalfLife {
  return monthlyRate === 0 ? null : (-QUARTER_DAYS * Math.LN2) / Math.log1p(-3 * monthlyRate);
}

export function rateOfHalfLife(halfLife: HalfLife): number {
  if (halfLife === null) return 0;
  return Number((-Math.expm1((-QUARTER_DAYS * Math.LN2) / halfLife) / 3).toPrecision(12));
}

/** Time never runs backwards: a negative span changes nothing. */
export function decay(value: number, days: number, halfLife: HalfLife): number {
  return halfLife === null || days <= 0 ? value : value * Math.exp((-Math.LN2 * days) / halfLife);
}

/** A move of `share` of the way from the current value to `goal`. */
export interface Pull {
  readonly goal: number;
  readonly share: number;
}

export function pullOfFeeling(
  type: RelationshipType,
  feeling: { attitude: number; proximity?: number; confidence: number },
): Pull {
  const { attitude, proximity = DEFAULT_PROXIMITY, confidence } = feeling;
  // For `involves`, attitude means importance, which has no negative side.
  const goal = type === 'involves' ? (attitude - 1) / 4 : (attitude - 3) / 2;
  return { goal, share: (confidence * proximity) / 5 };
}

export interface Influence extends Pull {
  /** Added after the pull. */
  readonly addend: number;
  readonly dimension: Dimension;
  readonly day: number;
}

/** A dimension's value straight after its latest influence. */
export interface Standing {
  readonly value: number;
  readonly day: number;
}

export type Standings = Readonly<Partial<Record<Dimension, Standing>>>;

export function valueOn(day: number, standing: Standing | undefined, halfLife: HalfLife): number {
  return standing ? decay(standing.value, day - standing.day, halfLife) : 0;
}

export function influenced(value: number, { goal, share, addend }: Influence): number {
  return Math.max(-1, Math.min(1, value + share * (goal - value) + addend));
}

/** Folds influences, oldest first, onto what came before them. */
export function foldStrength(
  influences: Iterable<Influence>,
  halfLives: PerDimension<HalfLife>,
  before: Standings = {},
): Standings {
  const standings: Partial<Record<Dimension, Standing>> = { ...before };
  for (const influence of influences) {
    const { dimension, day } = influence;
    const value = valueOn(day, standings[dimension], halfLives[dimension]);
    standings[dimension] = { value: influenced(value, influence), day };
  }
  return standings;
}

export function valuesOn(
  day: number,
  standings: Standings,
  halfLives: PerDimension<HalfLife>,
): PerDimension<number> {
  return perDimension((dimension) => valueOn(day, standings[dimension], halfLives[dimension]));
}

/** All the good feeling less all the bad, each saturating at 1. */
export function overallStrength(values: PerDimension<number>): number {
  let [good, bad] = [0, 0];
  for (const dimension of DIMENSIONS) {
    const value = values[dimension];
    if (value > 0) good += value * (1 - good);
    else bad -= value * (1 - bad);
  }
  return good - bad;
}

/** One dimension's value, or the overall strength. */
export function strengthIn(values: PerDimension<number>, dimension?: Dimension | null): number {
  return dimension ? values[dimension] : overallStrength(values);
}

export function weightedStrength(
  values: PerDimension<number>,
  weights: PerDimension<number>,
): number {
  return DIMENSIONS.reduce((sum, dimension) => sum + weights[dimension] * values[dimension], 0);
}
