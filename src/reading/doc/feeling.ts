import type { Finding } from './finding.js';
import type { Sense } from '../stages/feelings/lexicon/sense.js';

/** A finding about what one character feels or does, which ties may be drawn from. */
export interface Feeling {
  readonly finding: Finding;
  readonly sense: Sense;
  /** A third person says it. */
  readonly isHearsay: boolean;
}
