import { type NamedFile, openTextFile } from '../../../domain/files/text-file.js';
import type { Manuscript } from '../../book/manuscript.js';
import { NOTES_LEFT_OUT } from '../../book/notices.js';
import { parseHtml } from './parse-html.js';

export async function readHtml(file: NamedFile): Promise<Manuscript> {
  const { text, notices } = await openTextFile(file);
  const { title, blocks, hasNotes } = parseHtml(file.filename, text);
  return { title, blocks, notices: hasNotes ? [...notices, NOTES_LEFT_OUT] : notices };
}
