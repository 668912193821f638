export interface Evidence {
  readonly quote: string;
  readonly chapter?: number;
  /** Where the quote starts in its chapter. Absent while it is unverified. */
  readonly start?: number;
  /** The writer's own note, or words spoken in play. */
  readonly offPage?: boolean;
}

/** Stands for the quote of an imported row that has none. It is never looked for in the text. */
export const NO_PASSAGE = '[Imported without a passage]';

export interface ChapterText {
  readonly number: number;
  readonly text: string;
}

export type ChapterTexts = ReadonlyMap<number, ChapterText>;

export function isVerified(evidence: Evidence): boolean {
  return evidence.start !== undefined;
}

/** Whether it claims to be the text's own words. */
export function isSought({ quote, offPage }: Evidence): boolean {
  return !offPage && quote !== NO_PASSAGE;
}

/** Follows a quote that a new draft moved within its chapter. One that is gone is no longer verified. */
export function recheck(evidence: Evidence, chapters: ChapterTexts): Evidence {
  const { quote, chapter, start } = evidence;
  if (start === undefined || chapter === undefined) return evidence;
  const text = chapters.get(chapter)?.text ?? '';
  if (text.startsWith(quote, start)) return evidence;
  return text.includes(quote) ? { quote, chapter, start: text.indexOf(quote) } : { quote, chapter };
}
