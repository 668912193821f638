import type { Tie } from '../ties.js';

// Part of the stored format, like those in entries.ts.

/** Carries all earlier entries over to a new draft of the text. */
export interface RedraftEntry {
  readonly type: 'redraft';
  /** New chapter numbers by old. */
  readonly moves: Readonly<Record<number, number>>;
  /** Chapters, by their old numbers, whose text is gone. */
  readonly dropped: readonly number[];
  /** A reader's interactions that the new reading no longer finds. */
  readonly superseded: readonly string[];
}

/** Holds no label or quote, which a purge would have to find. */
export interface RevisedPair {
  readonly source: string;
  readonly target: string;
  readonly added: number;
  readonly removed: number;
  readonly tiesBefore: readonly Tie[];
  readonly ties: readonly Tie[];
  readonly unverified: readonly string[];
}

/** An amendment or retraction whose claim's passage the new draft does not have. */
export interface LostCorrection {
  readonly key: string;
  readonly source: string;
  readonly target: string;
  readonly chapter?: number;
}

export interface RedraftReport {
  readonly appeared: readonly RevisedPair[];
  readonly changed: readonly RevisedPair[];
  readonly lostEvidence: readonly RevisedPair[];
  /** Absent from format 1. */
  readonly lostCorrections?: readonly LostCorrection[];
}

/** The file that the story's chapters were read from. */
export interface BookEntry {
  readonly type: 'book';
  readonly filename: string;
  readonly fileDigest: string;
  /** For a new draft: the job that wrote it, which must not do so twice, and what it changed. */
  readonly job?: string;
  readonly report?: RedraftReport;
}

export interface SeriesBook {
  readonly title: string;
  readonly firstChapter: number;
}

/** Where each book of a series starts. The latest holds. */
export interface SeriesEntry {
  readonly type: 'series';
  readonly books: readonly SeriesBook[];
}

export interface PromptTrace {
  readonly model: string;
  readonly templateId: string;
  readonly templateVersion: number;
  readonly promptHash: string;
  readonly chunkHash: string;
  readonly issuedAt: number;
  readonly isRepair?: boolean;
}

export interface RejectedClaim {
  readonly list: string;
  readonly claim: string;
  readonly reason: string;
  readonly promptHash: string;
}

/** Who a character is, as far as the story has told. */
export interface Description {
  readonly subject: string;
  readonly text: string;
}

/** A model has read the chapter `revealedIn`. It holds while the chapter has that text. */
export interface ModelReadingEntry extends Pick<
  PromptTrace,
  'model' | 'templateId' | 'templateVersion'
> {
  readonly type: 'model-reading';
  readonly revealedIn: number;
  readonly textDigest: string;
  readonly summary: string;
  readonly rejected: readonly RejectedClaim[];
  /** By subject key. They take the place of the chapter's own. */
  readonly mentions?: Readonly<Record<string, number>>;
  readonly descriptions?: readonly Description[];
  /** The key of who "I" is. */
  readonly narrator?: string;
  readonly hasCrime?: boolean;
}

/** A model's answer as it came, so that it is paid for once, and goes when its story does. */
export interface AnswerEntry extends Pick<PromptTrace, 'model' | 'promptHash' | 'issuedAt'> {
  readonly type: 'answer';
  readonly text: string;
}
