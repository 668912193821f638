import type { BookFile } from '../../book/book.js';
import type { Manuscript } from '../../book/manuscript.js';
import { NOTES_LEFT_OUT } from '../../book/notices.js';
import { decodeText } from '../../../platform/decode-text.js';
import { parseHtml } from './parse-html.js';

export async function readHtml(file: BookFile): Promise<Manuscript> {
  const { text, notices } = await decodeText(file);
  const { title, blocks, hasNotes } = parseHtml(file.filename, text);
  return { title, blocks, notices: hasNotes ? [...notices, NOTES_LEFT_OUT] : notices };
}
