import type { BookFile } from '../../book.js';
import type { Manuscript } from '../../manuscript.js';
import { NOTES_LEFT_OUT } from '../../notices.js';
import { decodeText } from '../text/decode.js';
import { parseHtml } from './parse-html.js';

export async function readHtml(file: BookFile): Promise<Manuscript> {
  const { text, notices } = await decodeText(file);
  const { title, blocks, hasNotes } = parseHtml(file.filename, text);
  return { title, blocks, notices: hasNotes ? [...notices, NOTES_LEFT_OUT] : notices };
}
