import { StoryGraphError } from '../../domain/errors.js';
import type { BookFile } from '../book/book.js';
import { checkSize, MAX_FILE_BYTES } from '../book/limits.js';
import type { Manuscript } from '../book/manuscript.js';
import { extensionOf, type Format } from './format.js';
import { damaged, unsupported } from './refusals.js';
import { readText } from './text/read-text.js';

const SAVE_AS = 'Save it as DOCX, EPUB, PDF, HTML, Markdown or plain text.';
const SIGNATURE_LENGTH = 1024;
const HTML_START = /^[\s\xbb-\xff]*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)[\s>]/i;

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

// Each loads its library only when a file needs it.
const readPdf: Format = async (file) => (await import('./pdf/read-pdf.js')).readPdf(file);
const readMarkdown: Format = async (file) =>
  (await import('./read-markdown.js')).readMarkdown(file);
const readHtml: Format = async (file) => (await import('./html/read-html.js')).readHtml(file);

async function readZip(file: BookFile, isNested: boolean): Promise<Manuscript> {
  const archive = await (await import('./zip/archive.js')).Archive.open(file);
  const extension = extensionOf(file.filename);
  if (archive.names.some((name) => /^word\/document\d?\.xml$/.test(name))) {
    return (await import('./read-docx.js')).readDocx(archive);
  }
  if (extension === 'epub' || archive.names.includes('META-INF/container.xml')) {
    return (await import('./epub/read-epub.js')).readEpub(archive);
  }
  if (extension === 'docx') throw damaged(file.filename, 'it holds no Word document');
  if (archive.names.includes('content.xml') || extension === 'pages') {
    throw unsupported(file.filename, `is an OpenDocument or Pages file. ${SAVE_AS}`);
  }
  if (isNested)
    throw unsupported(file.filename, 'is an archive inside an archive. Unpack it first.');
  const { readChapterFiles } = await import('./zip/read-chapter-files.js');
  return readChapterFiles(archive, (entry) => formatOf(entry, true)(entry));
}

/** Goes by the content where that tells, since files are often misnamed. */
function formatOf({ filename, bytes }: BookFile, isNested: boolean): Format {
  const start = Buffer.from(bytes.subarray(0, SIGNATURE_LENGTH)).toString('latin1');
  const extension = extensionOf(filename);
  if (/^PK[^ -~]{2}/.test(start)) return (file) => readZip(file, isNested);
  if (start.startsWith('%PDF-') || (extension === 'pdf' && start.includes('%PDF-'))) return readPdf;
  const refusal = REFUSED.find(([signature]) => signature.test(start))?.[1];
  if (refusal) throw unsupported(filename, refusal);
  if (/^(?:epub|docx|pdf|zip)$/.test(extension)) {
    throw damaged(filename, `it does not start as ${extension.toUpperCase()} files do`);
  }
  if (/^(?:md|markdown|mdown|mkd)$/.test(extension)) return readMarkdown;
  const isHtml = /^x?html?$/.test(extension) || HTML_START.test(start.replaceAll('\0', ''));
  return isHtml ? readHtml : readText;
}

export async function readManuscript(file: BookFile): Promise<Manuscript> {
  if (file.bytes.length === 0)
    throw new StoryGraphError('EMPTY_BOOK', `"${file.filename}" is empty.`);
  checkSize(`"${file.filename}"`, file.bytes.length, MAX_FILE_BYTES);
  return formatOf(file, false)(file);
}
