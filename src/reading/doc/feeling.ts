import type { Tie } from '../../domain/ties.js';
import type { Finding } from './finding.js';

/** Something one character feels for, or does to, another. */
export interface Sense {
  readonly label: string;
  /** From 1 to 5, and never 3. */
  readonly attitude: number;
  /** Completes "A … B". */
  readonly gloss: string;
  readonly mutual?: boolean;
  /** In a courtship: a sign that needs others, a declaration, a pledge of both, or a refusal. */
  readonly romance?: 'sign' | 'declared' | 'pledged' | 'refused';
  /** It counts only where the paragraph is about marriage. */
  readonly needsMarriage?: boolean;
  /** It is put as a question. */
  readonly isAsked?: boolean;
  /** Good manners ask as much, so it shows no liking between two who are at odds. */
  readonly isCivility?: boolean;
  /** It is grave enough to make an enemy. */
  readonly grave?: boolean;
  readonly isKilling?: boolean;
  /** It is felt, and not acted on. */
  readonly isOnlyFelt?: boolean;
  readonly ends?: readonly Tie[];
  /** What a denial of it shows, if anything. */
  readonly denied?: Sense;
}

/** A finding about what one character feels or does, which ties may be drawn from. */
export interface Feeling {
  readonly finding: Finding;
  readonly sense: Sense;
  /** A third person says it. */
  readonly isHearsay: boolean;
}

/** The finding takes its label and attitude from the sense. */
export function feelingOf(sense: Sense, found: Omit<Finding, 'label'>, isHearsay = false): Feeling {
  return { finding: { label: sense.label, attitude: sense.attitude, ...found }, sense, isHearsay };
}
