import type { NamedFile } from '../../domain/files/text-file.js';
import { hasWords, textOf } from '../book/manuscript.js';
import { takeHeading } from '../chapters/leading-heading.js';
import { emptyBook, openManuscript } from './open-manuscript.js';

/** Reads a file or pasted text as one chapter. A leading heading is its title. */
export async function openChapter(
  file: NamedFile,
): Promise<{ title: string | null; text: string }> {
  const { title, body } = takeHeading((await openManuscript(file)).blocks);
  if (!body.some(hasWords)) throw emptyBook(file);
  return { title, text: textOf(body) };
}
