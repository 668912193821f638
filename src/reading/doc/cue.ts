import type { Tie } from '../../domain/ties.js';
import type { Cited } from './finding.js';
import type { Chances, TieVerdict } from './passage.js';
import type { Person } from './person.js';
import type { Token } from './text.js';

/** A few paragraphs as the cue model reads them. People are numbered from 1, and 0 is nobody. */
export interface MarkedScene {
  readonly words: readonly string[];
  /** For each word: whom it may mean, who may say or narrate it, and to whom. */
  readonly people: readonly (readonly Chances<number>[])[];
}

/** What the cue model makes of one word of a scene. */
export interface CueVerdict extends TieVerdict {
  readonly at: number;
  /** The chance of each person, by their number. */
  readonly holders: readonly number[];
  readonly owners: readonly number[];
}

/** A word, such as "sister" or "hired", which may tell that the holder is the owner's `tie`. */
export interface Cue extends Pick<CueVerdict, 'stated' | 'over'> {
  readonly holder: Person;
  readonly owner: Person;
  readonly tie: Tie;
  readonly chance: number;
  /** The word, then the nearest word for each of the two. */
  readonly cited: Cited;
  /** The nearest names of the two, where the cue's own sentence lacks them. */
  readonly namings: readonly Token[];
}
