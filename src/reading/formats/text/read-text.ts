import { type NamedFile, openTextFile } from '../../../domain/files/text-file.js';
import type { Manuscript } from '../../book/manuscript.js';
import { paragraphsOf } from './paragraphs.js';

export async function readText(file: NamedFile): Promise<Manuscript> {
  const { text, notices } = await openTextFile(file);
  return { title: null, blocks: paragraphsOf(text), notices };
}
