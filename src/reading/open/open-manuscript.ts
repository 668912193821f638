import { StoryGraphError } from '../../domain/errors.js';
import type { BookFile } from '../book/book.js';
import { dropGutenberg } from '../chapters/gutenberg.js';
import { readManuscript } from '../formats/read-manuscript.js';
import { hasWords, type Manuscript } from '../book/manuscript.js';

export function emptyBook({ filename }: BookFile): StoryGraphError {
  return new StoryGraphError('EMPTY_BOOK', `"${filename}" has no text to read.`);
}

/** The file's own text, whatever its format; never without words. */
export async function openManuscript(file: BookFile): Promise<Manuscript> {
  const manuscript = dropGutenberg(await readManuscript(file));
  if (!manuscript.blocks.some(hasWords)) throw emptyBook(file);
  return manuscript;
}
