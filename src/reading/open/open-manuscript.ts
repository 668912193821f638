import { StoryGraphError } from '../../domain/errors.js';
import type { NamedFile } from '../../domain/files/text-file.js';
import { hasWords, type Manuscript } from '../book/manuscript.js';
import { dropNotes } from '../book/notes.js';
import { dropGutenberg } from '../chapters/gutenberg.js';
import { readManuscript } from '../formats/read-manuscript.js';

export function emptyBook({ filename }: NamedFile): StoryGraphError {
  return new StoryGraphError('EMPTY_BOOK', `"${filename}" has no text to read.`);
}

/** The file's own text, whatever its format; never without words. */
export async function openManuscript(file: NamedFile): Promise<Manuscript> {
  const manuscript = dropNotes(dropGutenberg(await readManuscript(file)));
  if (!manuscript.blocks.some(hasWords)) throw emptyBook(file);
  return manuscript;
}
