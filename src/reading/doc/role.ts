import type { Tie } from '../../domain/ties.js';
import type { Step } from './finding.js';
import type { Gender, Person } from './person.js';
import type { Token } from './text.js';

/** A word for what one person is to another. */
export interface Role {
  readonly word: string;
  readonly tie: Tie;
  readonly gender: Gender | undefined;
}

/** "Her sister" or "the sister of Ann", with the name that the sentence puts to it, if any. */
export interface RolePhrase {
  readonly noun: Token;
  readonly role: Role;
  readonly owner: Token | undefined;
  readonly holders: readonly Token[];
  readonly strength: number;
}

/** Someone who keeps being the one at hand when the text says "her father". */
export interface Hint {
  readonly holder: Person;
  readonly owner: Person;
  readonly role: Role;
  /** The clearest such passages, the earliest first. */
  readonly steps: readonly Step[];
  /** How often the phrase is used at all, and how often with the holder at hand. */
  readonly uses: number;
  readonly hits: number;
  /** Of the times that the phrase has anyone at hand. */
  readonly share: number;
  /** Standard deviations above how often the holder is at hand anyway. */
  readonly surprise: number;
}
