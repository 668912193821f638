import type { BookFile } from '../book/book.js';
import type { Manuscript } from '../book/manuscript.js';

/** Turns a file into blocks. Dividing them into chapters is left to `chapters/`. */
export type Format = (file: BookFile) => Manuscript | Promise<Manuscript>;

export function extensionOf(filename: string): string {
  return /\.(\w+)$/.exec(filename)?.[1]?.toLowerCase() ?? '';
}
