import { isUtf8 } from 'node:buffer';
import type { BookFile } from '../reading/book/book.js';
import { checkCount, checkSize, MAX_LINES, MAX_TEXT_BYTES } from '../reading/book/limits.js';
import { unsupported } from '../reading/formats/refusals.js';

const SAMPLE_BYTES = 64 * 1024;
/** Text has next to no control characters; a tenth of random bytes are. */
const MAX_CONTROL_SHARE = 0.02;
/** Western languages stay under this share of bytes outside ASCII; other scripts go far over. */
const MAX_WESTERN_SHARE = 0.2;

const BYTE_ORDER_MARKS = [
  ['\xff\xfe\0\0', 'utf-32le'],
  ['\0\0\xfe\xff', 'utf-32be'],
  ['\xff\xfe', 'utf-16le'],
  ['\xfe\xff', 'utf-16be'],
] as const;
const DECLARATION = /<(?:meta\s[^>]{0,200}charset|\?xml\s[^>]{0,200}encoding)\s?=\s?["']?([\w-]+)/i;
const UTF8_SEQUENCE =
  /(?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})+/g;

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** `sample` is the first bytes, taken as Latin-1. */
function wideEncoding(sample: string): string | undefined {
  const marked = BYTE_ORDER_MARKS.find(([mark]) => sample.startsWith(mark))?.[1];
  if (marked) return marked;
  const zeros: [number, number] = [0, 0];
  for (const { index } of sample.matchAll(/\0/g)) zeros[index % 2 === 0 ? 0 : 1]++;
  const [even, odd] = zeros;
  if (Math.abs(even - odd) < sample.length / 20) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

async function guessEncoding(bytes: Buffer, raw: string): Promise<string> {
  const sample = raw.slice(0, SAMPLE_BYTES);
  // Where the two put the apostrophe and quotation marks, and small accented letters.
  const mac = count(
    sample,
    /[a-z]\xd5|\s\xd2[A-Z]|[.,?!]\xd3|[a-z][\x87-\x90\x98-\x9b\x9d\x9f][a-z]/g,
  );
  const windows = count(sample, /[a-z]\x92|\s\x93|[.,?!]\x94|[a-z][\xe0-\xfc]/g);
  const foreign = count(sample, /[\x80-\xff]/g) / sample.length;
  if (mac > windows && foreign < MAX_WESTERN_SHARE) return 'macintosh';
  const guess = (await import('chardet')).detect(bytes.subarray(0, SAMPLE_BYTES)) ?? '';
  const isCentral =
    /^(?:ISO-8859-[29]|windows-125[04])$/.test(guess) &&
    count(sample, /[a-z][\xb1\xb3\xb9\xbf\xf0\xf8\xfd\xfe][a-z]/g) > sample.length / 200;
  return (foreign > MAX_WESTERN_SHARE || isCentral) && !guess.startsWith('UTF')
    ? guess
    : 'windows-1252';
}

async function decode(bytes: Buffer): Promise<{ text: string; guessed?: string }> {
  const wide = wideEncoding(bytes.toString('latin1', 0, SAMPLE_BYTES));
  if (!wide && isUtf8(bytes)) return { text: bytes.toString() };
  const { default: iconv } = await import('iconv-lite');
  if (wide) return { text: iconv.decode(bytes, wide) };

  const raw = bytes.toString('latin1');
  const strays = count(raw.replace(UTF8_SEQUENCE, ''), /[\x80-\xff]/g);
  if (
    count(raw, UTF8_SEQUENCE) > strays ||
    raw.includes('\xe2\x80') ||
    raw.startsWith('\xef\xbb\xbf')
  ) {
    // UTF-8 into which some Windows text was pasted.
    const pieces = raw.split(new RegExp(`(${UTF8_SEQUENCE.source})`));
    const decoded = pieces.map((piece, i) =>
      iconv.decode(Buffer.from(piece, 'latin1'), i % 2 ? 'utf8' : 'windows-1252'),
    );
    return { text: decoded.join('') };
  }
  const declared = DECLARATION.exec(raw.slice(0, SAMPLE_BYTES))?.[1] ?? '';
  // Browsers take a page that says Latin-1 or ASCII to be Windows-1252, and so do its authors.
  const isTrusted = !/^(?:utf|iso-8859-1$|latin-?1$|us-ascii)/i.test(declared);
  if (isTrusted && iconv.encodingExists(declared)) return { text: iconv.decode(bytes, declared) };
  const guess = await guessEncoding(bytes, raw);
  const guessed = iconv.encodingExists(guess) ? guess : 'windows-1252';
  return { text: iconv.decode(bytes, guessed), ...(guessed !== 'windows-1252' && { guessed }) };
}

export async function decodeText({
  filename,
  bytes,
}: BookFile): Promise<{ text: string; notices: string[] }> {
  checkSize(`The text of "${filename}"`, bytes.length, MAX_TEXT_BYTES);
  const { text, guessed } = await decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  checkCount(filename, text.split(/\r\n?|\n/, MAX_LINES + 1).length, 'lines', MAX_LINES);
  const sample = text.slice(0, SAMPLE_BYTES);
  // Some programs pad a file, or end it, with control characters.
  const controls = count(sample, /[^\P{Cc}\s\x85](?=\P{Cc})|[\ufffd\p{Co}\p{Cn}]/gu);
  if (controls > Math.max(1, sample.length * MAX_CONTROL_SHARE) || !/\P{Cc}|\s|^$/u.test(sample)) {
    throw unsupported(filename, 'is not text, nor a DOCX, EPUB, PDF or zip file.');
  }
  const notice = `"${filename}" does not say how it is encoded, and was read as ${guessed}. If its letters look wrong, save it as UTF-8.`;
  return { text: text.replace(/^\ufeff/, ''), notices: guessed ? [notice] : [] };
}
