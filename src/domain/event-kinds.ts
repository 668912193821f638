import type { Dimension } from './dimensions.js';

export type Stance = 'SUPPORT' | 'OPPOSE' | 'NEUTRAL';

/** Each who plays the part `of` changes their view of each other who plays `towards`. */
export interface Effect {
  readonly of: string;
  readonly towards: string;
  readonly dimension: Dimension;
  readonly change: number;
  /** Moves that share of the way to ±1 instead of adding, which does not saturate. */
  readonly pulls?: boolean;
  /** Scales a vote's effect, from 0 when unanimous to 1 when tied. */
  readonly byDivision?: boolean;
}

export type EventKinds = Readonly<Record<string, readonly Effect[]>>;

const effectIn =
  (dimension: Dimension) =>
  (of: string, towards: string, change: number): Effect => ({ of, towards, dimension, change });
const political = effectIn('POLITICAL');
const personal = effectIn('PERSONAL');

export const DEFAULT_EVENT_KINDS: EventKinds = {
  speech: [political('agreeing', 'speaker', 0.05), political('opposed', 'speaker', -0.05)],
  vote: [
    political('support', 'support', 0.1),
    political('oppose', 'oppose', 0.1),
    political('support', 'oppose', -0.08),
    political('oppose', 'support', -0.08),
  ],
  'reaction-agreement': [personal('speaker', 'reactor', 0.05)],
  'reaction-interest': [personal('speaker', 'reactor', 0.05)],
  'reaction-disagreement': [personal('speaker', 'reactor', -0.03)],
  'reaction-skepticism': [personal('speaker', 'reactor', -0.03)],
  'interjection-support': [
    political('speaker', 'interjector', 0.08),
    personal('speaker', 'interjector', 0.05),
  ],
  'interjection-challenge': [political('speaker', 'interjector', -0.08)],
  'interjection-emotional': [personal('speaker', 'interjector', -0.1)],
  'manoeuvre-helpful': [political('target', 'actor', 0.1)],
  'manoeuvre-harmful': [political('target', 'actor', -0.15)],
  'social-helpful': [personal('target', 'actor', 0.08)],
  'social-harmful': [personal('target', 'actor', -0.12)],
};

/** These carry their own effect, or none, and cannot be configured. */
export const FIXED_KINDS = ['adjustment', 'decision'];

export function effectsOfKind(kinds: EventKinds, kind: string): readonly Effect[] | undefined {
  return Object.hasOwn(kinds, kind) ? kinds[kind] : undefined;
}

export function partsOfKind(effects: readonly Effect[]): string[] {
  return [...new Set(effects.flatMap(({ of, towards }) => [of, towards]))];
}
