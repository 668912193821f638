import type { FileFormat, Format } from './format.js';

/** Also for any file that is none of the others. */
export const PLAIN_TEXT: FileFormat = {
  name: 'text',
  extensions: ['txt', 'text'],
  read: async (file) => (await import('./text/read-text.js')).readText(file),
};

/** Detection, folders and messages all follow this list. Each loads its library only when it is needed. */
export const FORMATS: readonly Format[] = [
  PLAIN_TEXT,
  {
    name: 'Markdown',
    extensions: ['md', 'markdown', 'mdown', 'mkd'],
    read: async (file) => (await import('./read-markdown.js')).readMarkdown(file),
  },
  {
    name: 'Fountain',
    extensions: ['fountain', 'spmd'],
    signature: /^(?:INT|EXT|INT\.?\/EXT|I\/E)\. [^a-z\n]+\n\s*\n/m,
    read: async (file) => (await import('./read-fountain.js')).readFountain(file),
  },
  {
    name: 'HTML',
    extensions: ['html', 'htm', 'xhtml', 'xhtm'],
    signature: /^[\s\xbb-\xff]*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)[\s>]/i,
    read: async (file) => (await import('./html/read-html.js')).readHtml(file),
  },
  {
    name: 'DOCX',
    extensions: ['docx'],
    entry: /^word\/document\d?\.xml$/,
    readZip: async (archive) => (await import('./read-docx.js')).readDocx(archive),
  },
  {
    name: 'PDF',
    extensions: ['pdf'],
    signature: /^%PDF-/,
    isBinary: true,
    read: async (file) => (await import('./pdf/read-pdf.js')).readPdf(file),
  },
  {
    name: 'EPUB',
    extensions: ['epub'],
    entry: /^META-INF\/container\.xml$/,
    readZip: async (archive) => (await import('./epub/read-epub.js')).readEpub(archive),
  },
];

/** "text, Markdown, … or EPUB" */
export const FORMAT_NAMES = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
  FORMATS.map(({ name }) => name),
);

export function formatWithExtension(extension: string): Format | undefined {
  return FORMATS.find(({ extensions }) => extensions.includes(extension));
}
