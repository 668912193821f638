import type { Tie } from '../../../../domain/ties.js';

/** Something one character feels for, or does to, another. */
export interface Sense {
  readonly label: string;
  /** From 1 to 5. Absent for a dealing that shows no feeling. */
  readonly attitude?: number;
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
  readonly ends?: readonly Tie[];
  /** What a denial of it shows, if anything. */
  readonly denied?: Sense;
}

/**
 * The ways of saying each sense, parted by commas. `verbs` take the other as object, after any
 * preposition given, and `stirs` take the one who feels. `states` follow "is" or "felt". `nouns`
 * belong to the one who feels. In `idioms`, `_` stands for the other, and `_'s` for the other's.
 * `@` and `@'s` stand for the doer, where that is not the subject.
 */
export type Entry = Sense & Readonly<Partial<Record<Kind, string>>>;

export const KINDS = ['verbs', 'stirs', 'states', 'nouns', 'idioms'] as const;
export type Kind = (typeof KINDS)[number];
