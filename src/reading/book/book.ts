export interface BookChapter {
  /** From 1, as the book counts, running on across volumes. What precedes chapter 1 is 0. */
  readonly number: number;
  readonly title: string;
  /**
   * Without its heading. A blank line parts paragraphs, prose is unwrapped, and a single line
   * break is one the author meant (verse, a speaker's label, a cast list).
   */
  readonly text: string;
}

export interface Book {
  /** Null where the file does not say. */
  readonly title: string | null;
  readonly chapters: readonly BookChapter[];
  /** What the user should know about how the file was read. */
  readonly notices: readonly string[];
}
