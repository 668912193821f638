import type { Passage } from '../domain/evidence/span.js';
import type { Basis } from '../domain/provenance.js';
import type { Tie } from '../domain/ties.js';

/** What a reader makes of a book. Plain data, because it crosses threads. */
export interface Reading {
  readonly cast: readonly CastMember[];
  /** Places and organisations. */
  readonly entities?: readonly CastMember[];
  readonly claims: readonly Claim[];
  /** What it had to leave out. */
  readonly notices?: readonly string[];
}

/** A character fixed before reading. These names are one person, and no two of these merge. */
export interface KnownCharacter {
  /** If the story already has the character. */
  readonly key?: string;
  readonly name: string;
  readonly aliases: readonly string[];
}

export interface CastMember {
  /** Unique within the reading. */
  readonly id: string;
  /** Where the story already has the character, and the reader knows which. */
  readonly key?: string;
  /**
   * Best first; a known character's name leads. At any chapter, the character goes by the first
   * name revealed so far, and the others revealed are aliases.
   */
  readonly names: readonly { readonly name: string; readonly revealedIn: number }[];
  /** How often each chapter mentions the character, by chapter number. */
  readonly mentions: Readonly<Record<number, number>>;
  /** Set where the book discloses, in that chapter, that this is another member of the cast. */
  readonly sameAs?: { readonly id: string; readonly revealedIn: number };
}

export interface Claim {
  /** The id of the rule that proposed it. */
  readonly rule?: string;
  /** Ids of two different cast members. */
  readonly source: string;
  readonly target: string;
  /** The quote: ten characters or more, and three sentences at most. */
  readonly passage: Passage;
  readonly label: string;
  readonly reasoning: string;
  readonly context: string;
  readonly basis: Basis;
  /** From 0 to 1. */
  readonly confidence: number;
  /** 1 to 5: how source feels about target. Absent where the passage shows no feeling. */
  readonly attitude?: number;
  readonly proximity?: number;
  readonly mutual?: boolean;
  /** What source is to target. */
  readonly tie?: Tie;
  /** The story's own word for it. */
  readonly tieWord?: string;
  /** Ties of source to target that end here, as a courtship does in a wedding. */
  readonly ends?: readonly Tie[];
  /** The steps of an inference. */
  readonly chain?: readonly { readonly reason: string; readonly passage: Passage }[];
  /** The latest chapter that the claim rests on, where that is later than its passages. */
  readonly revealedIn?: number;
}
