/** Half-open range of UTF-16 code units in a chapter's text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Passage extends Span {
  readonly chapter: number;
}
