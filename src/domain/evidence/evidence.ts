export interface Evidence {
  readonly quote: string;
  readonly chapter?: number;
  /** Where the quote starts in its chapter. Absent while it is unverified. */
  readonly start?: number;
}

export interface ChapterText {
  readonly number: number;
  readonly text: string;
}

export type ChapterTexts = ReadonlyMap<number, ChapterText>;

export function isVerified(evidence: Evidence): boolean {
  return evidence.start !== undefined;
}

/** Drops an offset that no longer points at its quote, so that `verified` is never a lie. */
export function recheck(evidence: Evidence, chapters: ChapterTexts): Evidence {
  const { quote, chapter, start } = evidence;
  if (start === undefined || chapter === undefined) return evidence;
  return chapters.get(chapter)?.text.startsWith(quote, start) ? evidence : { quote, chapter };
}
