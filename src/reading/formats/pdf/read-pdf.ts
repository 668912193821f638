import { fileURLToPath } from 'node:url';
import { getDocumentProxy } from 'unpdf';
import { checkCount, checkSize, MAX_PAGES, MAX_TEXT_BYTES } from '../../../domain/files/limits.js';
import type { NamedFile } from '../../../domain/files/text-file.js';
import { cleanLine, lengthOf, type Manuscript } from '../../book/manuscript.js';
import { asRefusal, scanned, unsupported } from '../refusals.js';
import { type Line, linesOf } from './lines.js';
import { paragraphsOfLines } from './paragraphs.js';
import { withoutRunningHeads } from './running-heads.js';

/** A scan may carry a stamp or a page number as text, but less than this for each page. */
const MIN_PAGE_LENGTH = 20;
/** Blank pages before chapters and plates come to less than this. */
const MAX_BLANK_SHARE = 0.25;
/** What programs put in the title field when the author did not. */
const DEFAULT_TITLE = /^(?:untitled|microsoft word|about:blank|document\d*$)|\.\w{2,4}$/i;

/** The standard Chinese, Japanese and Korean encodings, which the build copies from PDF.js. */
const CMAPS = fileURLToPath(new URL('../../../../dist/cmaps/', import.meta.url));

async function readPages({
  filename,
  bytes,
}: NamedFile): Promise<{ title: string; pages: Line[][] }> {
  // PDF.js takes the buffer away from its owner, so it gets a copy.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), {
    verbosity: 0,
    cMapUrl: CMAPS,
    cMapPacked: true,
  });
  try {
    checkCount(filename, pdf.numPages, 'pages', MAX_PAGES);
    const pages: Line[][] = [];
    let length = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const { items } = await page.getTextContent();
      const lines = linesOf(
        items.filter((item) => 'str' in item),
        number,
      );
      checkSize(`The text of "${filename}"`, (length += lengthOf(lines)), MAX_TEXT_BYTES);
      pages.push(lines);
      page.cleanup();
    }
    const { Title } = (await pdf.getMetadata()).info as { Title?: unknown };
    return { title: typeof Title === 'string' ? cleanLine(Title) : '', pages };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

export async function readPdf(file: NamedFile): Promise<Manuscript> {
  const { title, pages } = await readPages(file).catch((error: unknown) => {
    if ((error as Error | null)?.name !== 'PasswordException')
      throw asRefusal(file.filename, error);
    throw unsupported(file.filename, 'is locked with a password or DRM. Use a copy without.');
  });
  const lines = withoutRunningHeads(pages);
  if (lengthOf(lines) < pages.length * MIN_PAGE_LENGTH) throw scanned(file.filename);
  const blank = pages.length - new Set(lines.map(({ page }) => page)).size;
  const notice = `${blank} of ${pages.length} pages have no text layer. If they are scans, run OCR on the file.`;
  return {
    title: title && !DEFAULT_TITLE.test(title) ? title : null,
    blocks: paragraphsOfLines(lines),
    notices: blank > pages.length * MAX_BLANK_SHARE ? [notice] : [],
  };
}
