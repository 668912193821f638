/** A paragraph or a heading. Its text is never blank, and holds only the line breaks meant. */
export interface Block {
  readonly text: string;
  /** From 1, the outermost, where the file itself marks the block as a heading. */
  readonly level?: number;
  /** Set off from what precedes it, by extra blank lines or a new page. */
  readonly setOff?: boolean;
  /** Little but a link to another place in the book. */
  readonly isLink?: boolean;
  /** Where the file says that it is no prose. A note is not part of the story. */
  readonly kind?: 'speech' | 'direction' | 'note';
  /** In a block quotation. */
  readonly isQuoted?: boolean;
}

/** What every format yields, and all that the search for chapters sees. */
export interface Manuscript {
  readonly title: string | null;
  readonly blocks: readonly Block[];
  readonly notices: readonly string[];
  /** True where the headings of level 1 are known to be the chapters, as a folder's files are. */
  readonly isDivided?: boolean;
}

// Controls, soft hyphens, zero-width spaces, direction marks and byte-order marks.
const INVISIBLE = /[^\P{Cc}\t\n]|[\u00ad\u200b\u200e\u200f\u2060\ufeff]/gu;
const TERMINAL_COLOUR = /[^\P{Cc}\s]\[[\d;]{0,20}m/gu;
/** Normalising is quadratic in such a run, so an invisible joiner breaks it, as in Unicode's stream-safe format. */
const RUN_OF_MARKS = /\p{M}{30}(?=\p{M})/gu;
const LIGATURE = /[\ufb00-\ufb06]/g;

export function cleanCharacters(text: string): string {
  return text
    .toWellFormed()
    .replace(/\r\r\n|\r\n?|[\v\u0085\u2028]/g, '\n')
    .replace(/[\f\u2029]/g, '\n\n')
    .replace(TERMINAL_COLOUR, '')
    .replace(INVISIBLE, '')
    .replace(LIGATURE, (ligature) => ligature.normalize('NFKC'))
    .replace(RUN_OF_MARKS, '$&\u034f')
    .normalize('NFC');
}

/** Single spaces, trimmed lines and no blank ones. */
export function tidy(text: string): string {
  return text
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('\n');
}

export function joinLines(text: string): string {
  return text.replaceAll('\n', ' ');
}

/** A file's raw text as one clean, tidy line. */
export function cleanLine(text: string): string {
  return joinLines(tidy(cleanCharacters(text)));
}

export function textOf(blocks: readonly Block[]): string {
  return blocks.map(({ text }) => text).join('\n\n');
}

export function lengthOf(blocks: readonly Block[]): number {
  return blocks.reduce((sum, { text }) => sum + text.length, 0);
}

export function hasWords({ text }: Pick<Block, 'text'>): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}
