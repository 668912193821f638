import { StoryGraphError } from '../../domain/errors.js';
import { checkSize, MAX_FILE_BYTES } from '../../domain/files/limits.js';
import type { NamedFile } from '../../domain/files/text-file.js';
import type { Manuscript } from '../book/manuscript.js';
import { extensionOf } from './format.js';
import { FORMAT_NAMES, FORMATS, formatWithExtension, PLAIN_TEXT } from './formats.js';
import { damaged, unsupported } from './refusals.js';

const SAVE_AS = `Save it as ${FORMAT_NAMES}.`;
const SIGNATURE_LENGTH = 1024;

/** Files that people bring and we cannot read, by their first bytes taken as Latin-1. */
const REFUSED: readonly (readonly [RegExp, string])[] = [
  [/^\xd0\xcf.\xe0/, `is an old Word file, or one with a password. ${SAVE_AS}`],
  [/^\{\\rtf/, `is an RTF file. ${SAVE_AS}`],
  [/^[^]{60}BOOKMOBI|^\xeaDRMION/, 'is a Kindle book. Convert it to EPUB, if it has no DRM.'],
  [
    /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*)/,
    'is a picture. Run OCR on it to get its text.',
  ],
  [/^(?:.\x8b[\b]|Rar!|7z\xbc\xaf)/, 'is an archive other than a zip. Unpack it first.'],
];

async function readZip(file: NamedFile, isNested: boolean): Promise<Manuscript> {
  const archive = await (await import('./zip/archive.js')).Archive.open(file);
  const extension = extensionOf(file.filename);
  const zipped = FORMATS.filter((format) => 'readZip' in format);
  const format =
    zipped.find(({ entry }) => archive.names.some((name) => entry.test(name))) ??
    zipped.find(({ extensions }) => extensions.includes(extension));
  if (format) return format.readZip(archive);
  if (archive.names.includes('content.xml') || extension === 'pages')
    throw unsupported(file.filename, `is an OpenDocument or Pages file. ${SAVE_AS}`);
  if (isNested)
    throw unsupported(file.filename, 'is an archive inside an archive. Unpack it first.');
  const { readChapterFiles } = await import('./zip/read-chapter-files.js');
  return readChapterFiles(archive, (entry) => readFile(entry, true));
}

/** Goes by the content where that tells, since files are often misnamed. */
function readFile(file: NamedFile, isNested: boolean): Promise<Manuscript> {
  const { filename, bytes } = file;
  const start = Buffer.from(bytes.subarray(0, SIGNATURE_LENGTH)).toString('latin1');
  if (/^PK[^ -~]{2}/.test(start)) return readZip(file, isNested);
  const refusal = REFUSED.find(([signature]) => signature.test(start))?.[1];
  if (refusal) throw unsupported(filename, refusal);

  const extension = extensionOf(filename);
  const named = formatWithExtension(extension);
  const found = FORMATS.filter((format) => 'read' in format).find(({ signature }) =>
    signature?.test(start.replaceAll('\0', '')),
  );
  if (found?.isBinary) return found.read(file);
  if (extension === 'zip' || (named && !('read' in named)))
    throw damaged(filename, `it does not start as ${extension.toUpperCase()} files do`);
  return (named && named !== PLAIN_TEXT ? named : (found ?? PLAIN_TEXT)).read(file);
}

export async function readManuscript(file: NamedFile): Promise<Manuscript> {
  if (file.bytes.length === 0)
    throw new StoryGraphError('EMPTY_BOOK', `"${file.filename}" is empty.`);
  checkSize(`"${file.filename}"`, file.bytes.length, MAX_FILE_BYTES);
  return readFile(file, false);
}
