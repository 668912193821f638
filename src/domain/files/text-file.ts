import { decodeText } from '../../platform/decode-text.js';
import { StoryGraphError } from '../errors.js';
import { checkCount, checkSize, MAX_LINES, MAX_TEXT_BYTES } from './limits.js';

/** A file as a user hands it in. */
export interface NamedFile {
  readonly filename: string;
  readonly bytes: Uint8Array;
}

export async function openTextFile({
  filename,
  bytes,
}: NamedFile): Promise<{ text: string; notices: string[] }> {
  checkSize(`The text of "${filename}"`, bytes.length, MAX_TEXT_BYTES);
  const decoded = await decodeText(bytes);
  if (!decoded)
    throw new StoryGraphError(
      'UNSUPPORTED_BOOK',
      `"${filename}" is not text, nor in a format that StoryGraph reads.`,
    );
  const { text, encoding } = decoded;
  checkCount(filename, text.split(/\r\n?|\n/, MAX_LINES + 1).length, 'lines', MAX_LINES);
  const notice = `"${filename}" does not say how it is encoded, and was read as ${encoding.toLowerCase()}. If its letters look wrong, save it as UTF-8.`;
  return { text, notices: /^ascii|^utf|1252/i.test(encoding) ? [] : [notice] };
}
