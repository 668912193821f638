/**
 * A few pages as the referent model reads them. People are numbered from 1, and 0 is anyone else, or
 * several. A sign is the name of a test that holds.
 */
export interface MarkedStretch {
  /** For each word, parted by spaces: itself, its part of speech, and what it opens. */
  readonly words: readonly string[];
  /** The signs of each person. */
  readonly people: readonly (readonly string[])[];
  readonly mentions: readonly MarkedMention[];
}

export interface MarkedMention {
  /** Its first word and its last. */
  readonly span: readonly [number, number];
  readonly signs: readonly string[];
  /** Whom the book itself names here, or -1. */
  readonly named: number;
  /** The mentions that bear on it most, in a fixed order, or -1. */
  readonly links: readonly number[];
  /** Equal for those that are worded alike. */
  readonly wording: number;
  /** A person, and a sign that holds for them here. */
  readonly clues: readonly (readonly [number, string])[];
  /** If it is the first person's "aunt", the second fits. */
  readonly relatives: readonly (readonly [number, number])[];
}

/** For each mention, the chance of each person. */
export type StretchVerdict = readonly (readonly number[])[];
