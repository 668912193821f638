export {
  type Dimension,
  DIMENSIONS,
  type PerDimension,
  perDimension,
} from './domain/dimensions.js';
export { DEFAULT_SETTINGS } from './domain/settings.js';
export {
  decay,
  foldStrength,
  type HalfLife,
  halfLifeOfRate,
  type Influence,
  overallStrength,
  type Pull,
  pullOfFeeling,
  rateOfHalfLife,
  type Standing,
  type Standings,
  valuesOn,
  weightedStrength,
} from './domain/strength.js';
