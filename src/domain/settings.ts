import { type Dimension, type PerDimension, perDimension } from './dimensions.js';
import { DEFAULT_EVENT_KINDS, type EventKinds } from './event-kinds.js';
import { pairKey } from './pair-key.js';
import { type HalfLife, halfLifeOfRate } from './strength.js';

type SomeDimensions<T> = Readonly<Partial<Record<Dimension, T>>>;

export interface Settings {
  readonly title?: string;
  readonly daysPerChapter: number;
  /** The instant of day 0, in milliseconds since 1970. */
  readonly epoch?: number;
  readonly wallClock: boolean;
  readonly decays: boolean;
  readonly halfLives: PerDimension<HalfLife>;
  readonly weights: PerDimension<number>;
  readonly eventKinds: EventKinds;
  /** Pairs with rates of their own, by `pairKey`. */
  readonly pairHalfLives: Readonly<Record<string, SomeDimensions<HalfLife>>>;
}

export interface SettingsChange extends Partial<Omit<Settings, 'halfLives' | 'weights'>> {
  readonly halfLives?: SomeDimensions<HalfLife>;
  readonly weights?: SomeDimensions<number>;
}

const MONTHLY_RATES = { POLITICAL: 0.08, PERSONAL: 0.04, RIVAL: 0.05, MENTOR: 0.02, FAMILY: 0.01 };

export const DEFAULT_SETTINGS: Settings = {
  daysPerChapter: 7,
  wallClock: false,
  decays: true,
  halfLives: perDimension((dimension) => halfLifeOfRate(MONTHLY_RATES[dimension])),
  weights: { POLITICAL: 0.3, PERSONAL: 0.3, RIVAL: 0.2, MENTOR: 0.15, FAMILY: 0.05 },
  pairHalfLives: {},
  eventKinds: DEFAULT_EVENT_KINDS,
};

const NO_DECAY = perDimension(() => null);

export function changeSettings(settings: Settings, change: SettingsChange): Settings {
  return {
    ...settings,
    ...change,
    halfLives: { ...settings.halfLives, ...change.halfLives },
    weights: { ...settings.weights, ...change.weights },
    eventKinds: { ...settings.eventKinds, ...change.eventKinds },
    pairHalfLives: change.pairHalfLives
      ? { ...settings.pairHalfLives, ...change.pairHalfLives }
      : settings.pairHalfLives,
  };
}

export function halfLivesOfPair(settings: Settings, a: string, b: string): PerDimension<HalfLife> {
  if (!settings.decays) return NO_DECAY;
  // Most stories have no such pair, and making a key for each of a hub's thousands is slow.
  if (settings.pairHalfLives === DEFAULT_SETTINGS.pairHalfLives) return settings.halfLives;
  const own = settings.pairHalfLives[pairKey(a, b)];
  return own ? { ...settings.halfLives, ...own } : settings.halfLives;
}
