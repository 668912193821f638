import { StoryGraphError } from '../domain/errors.js';
import type { Book, BookFile } from './book.js';
import { assembleChapters } from './chapters/assemble.js';
import { dropContents } from './chapters/contents.js';
import { dropGutenberg } from './chapters/gutenberg.js';
import { findOutline } from './chapters/headings.js';
import { paragraphsOf } from './formats/text/paragraphs.js';
import { checkSize, MAX_TEXT_BYTES } from './limits.js';
import { hasWords, textOf } from './manuscript.js';

export interface OpenBookOptions {
  /** A regular expression for the lines that head chapters, in place of our own search. */
  readonly chapterPattern?: string;
}

export async function openBook(file: BookFile, options: OpenBookOptions = {}): Promise<Book> {
  checkSize(`"${file.filename}"`, file.bytes.length, MAX_TEXT_BYTES);
  if (options.chapterPattern !== undefined) {
    throw new StoryGraphError('INVALID_INPUT', 'Chapter patterns are not supported.');
  }
  if (file.bytes.includes(0)) {
    throw new StoryGraphError('UNSUPPORTED_BOOK', `"${file.filename}" is not UTF-8 text.`);
  }
  const text = await new Blob([file.bytes]).text();
  const manuscript = dropGutenberg({ title: null, blocks: paragraphsOf(text), notices: [] });
  const { blocks, entries } = dropContents(manuscript.blocks);
  if (!blocks.some(hasWords)) {
    throw new StoryGraphError('EMPTY_BOOK', `"${file.filename}" has no text to read.`);
  }
  const outline = findOutline(blocks, entries);
  const chapters =
    outline.chapters.length > 0
      ? assembleChapters(blocks, outline)
      : [{ number: 1, title: 'Part 1', text: textOf(blocks) }];
  return { title: manuscript.title, chapters, notices: [] };
}
