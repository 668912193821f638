import type { BookFile } from '../../book/book.js';
import type { Manuscript } from '../../book/manuscript.js';
import { decodeText } from '../../../platform/decode-text.js';
import { paragraphsOf } from './paragraphs.js';

export async function readText(file: BookFile): Promise<Manuscript> {
  const { text, notices } = await decodeText(file);
  return { title: null, blocks: paragraphsOf(text), notices };
}
