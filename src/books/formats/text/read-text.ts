import type { BookFile } from '../../book.js';
import type { Manuscript } from '../../manuscript.js';
import { decodeText } from './decode.js';
import { paragraphsOf } from './paragraphs.js';

export async function readText(file: BookFile): Promise<Manuscript> {
  const { text, notices } = await decodeText(file);
  return { title: null, blocks: paragraphsOf(text), notices };
}
