import { StoryGraphError } from '../../domain/errors.js';
import { MAX_CHAPTERS } from '../../domain/files/limits.js';
import type { NamedFile } from '../../domain/files/text-file.js';
import type { Book } from '../book/book.js';
import { type Block, hasWords, type Manuscript } from '../book/manuscript.js';
import { languageNotices, noticeOf } from '../book/notices.js';
import { assembleChapters } from '../chapters/assemble.js';
import { bookTitle } from '../chapters/book-title.js';
import { dropContents } from '../chapters/contents.js';
import { evenParts } from '../chapters/even-parts.js';
import type { Outline } from '../chapters/heading.js';
import { findOutline, givenOutline } from '../chapters/outline.js';
import { compilePattern, patternOutline } from '../chapters/pattern.js';
import { splitRunInHeadings } from '../chapters/run-in-headings.js';
import { emptyBook, openManuscript } from './open-manuscript.js';

interface OpenBookOptions {
  /** A regular expression for the lines that head chapters, in place of our own search. */
  readonly chapterPattern?: string;
}

const ADVICE = 'A chapter pattern can say which lines are headings.';

function outlineOf(
  manuscript: Manuscript,
  pattern?: RegExp,
): { blocks: readonly Block[]; outline: Outline } {
  if (manuscript.isDivided && !pattern) {
    return { blocks: manuscript.blocks, outline: givenOutline(manuscript.blocks) };
  }
  const { blocks, entries } = dropContents(
    pattern ? manuscript.blocks : splitRunInHeadings(manuscript.blocks),
  );
  return pattern
    ? patternOutline(blocks, pattern)
    : { blocks, outline: findOutline(blocks, entries) };
}

function divide(blocks: readonly Block[], outline: Outline): Omit<Book, 'title'> {
  if (outline.chapters.length > MAX_CHAPTERS) {
    throw new StoryGraphError(
      'TOO_LARGE',
      `${outline.chapters.length} chapter headings were found, and the limit is ${MAX_CHAPTERS}. ${ADVICE}`,
    );
  }
  if (outline.chapters.length === 0) {
    const chapters = evenParts(blocks);
    const parts = chapters.length === 1 ? 'one part' : `${chapters.length} parts`;
    return {
      chapters,
      notices: [`No chapter headings were found, so the text is read in ${parts}. ${ADVICE}`],
    };
  }
  const { chapters, notices } = assembleChapters(blocks, outline);
  const titles = chapters.map(({ number, title }) => `${number} "${title}"`);
  if (outline.doubt) notices.push(`${noticeOf(outline.doubt, titles).join('')} ${ADVICE}`);
  return { chapters, notices };
}

/**
 * Throws a `StoryGraphError` with EMPTY_BOOK, DAMAGED_BOOK, UNSUPPORTED_BOOK, TOO_LARGE or, for a
 * chapter pattern, INVALID_INPUT. It can take seconds of processor time, so servers use a worker.
 */
export async function openBook(
  file: NamedFile,
  { chapterPattern }: OpenBookOptions = {},
): Promise<Book> {
  const pattern = chapterPattern == null ? undefined : compilePattern(chapterPattern);
  const manuscript = await openManuscript(file);
  const { blocks, outline } = outlineOf(manuscript, pattern);
  const { chapters, notices } = divide(blocks, outline);
  if (!chapters.some(hasWords)) throw emptyBook(file);
  return {
    title: manuscript.title ?? bookTitle(blocks, outline),
    chapters,
    notices: [...manuscript.notices, ...notices, ...languageNotices(chapters)],
  };
}
