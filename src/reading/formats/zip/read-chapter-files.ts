import { openTextFile } from '../../../domain/files/text-file.js';
import { StoryGraphError } from '../../../domain/errors.js';
import { checkSize, MAX_FILE_BYTES, MAX_TEXT_BYTES } from '../../../domain/files/limits.js';
import { type Block, hasWords, lengthOf, type Manuscript } from '../../book/manuscript.js';
import { noticeOf } from '../../book/notices.js';
import { dropGutenberg } from '../../chapters/gutenberg.js';
import { readLabel } from '../../chapters/label.js';
import { opensWithHeading } from '../../chapters/leading-heading.js';
import { sectionOf } from '../../chapters/sections.js';
import type { FileFormat } from '../format.js';
import { FORMAT_NAMES } from '../formats.js';
import type { Archive } from './archive.js';
import {
  hasPlace,
  headingFromName,
  inReadingOrder,
  isChapterFile,
  isOtherDocument,
} from './chapter-file-names.js';
import { listedIn } from './chapter-index.js';

/** Puts one heading of level 1 at the top: the file's own, else its name. */
function asChapter(name: string, blocks: readonly Block[]): Block[] {
  const fromName = headingFromName(name);
  const own = opensWithHeading(blocks) ? blocks[0]?.text : undefined;
  const namesSection = sectionOf(fromName) && !sectionOf(own ?? '') && !readLabel(own ?? '');
  const heading = own && namesSection ? `${fromName}: ${own}` : (own ?? fromName);
  const body = blocks
    .slice(own ? 1 : 0)
    .map((block) => (block.level ? { ...block, level: 2 } : block));
  return [{ text: heading, level: 1 }, ...body];
}

const holdsChapters = (blocks: readonly Block[]) =>
  blocks.filter(({ text }) => readLabel(text)?.kind === 'chapter').length > 1;

const INDEX_NAME = /(?:^|\/)_?(?:index|summary|contents|toc|order|book)\.(?:md|txt)$/i;

/** As an index file lists them, with the rest after those; else by their names. */
async function orderOf(archive: Archive): Promise<{ names: string[]; notices: string[] }> {
  const names = inReadingOrder(archive.names.filter(isChapterFile));
  for (const filename of names.filter((name) => INDEX_NAME.test(name))) {
    const bytes = await archive.read(filename, MAX_FILE_BYTES);
    const others = names.filter((name) => name !== filename);
    const listed = listedIn((await openTextFile({ filename, bytes })).text, others);
    if (!listed) continue;
    const rest = others.filter((name) => !listed.includes(name));
    return {
      names: [...listed, ...rest],
      notices: noticeOf(`Put last, since ${filename} omits them`, rest),
    };
  }
  const unnumbered = names.filter((name) => !hasPlace(name));
  const problem = 'Put in alphabetical order, having no number and no index';
  return { names, notices: unnumbered.length > 1 ? noticeOf(problem, unnumbered) : [] };
}

/** A zip of one book is that book; of several files, a book with a chapter in each. */
export async function readChapterFiles(
  archive: Archive,
  read: FileFormat['read'],
): Promise<Manuscript> {
  const { names, notices: ofOrder } = await orderOf(archive);
  const others = archive.names.filter(isOtherDocument);
  if (names.length === 0) {
    throw new StoryGraphError(
      others.length > 0 ? 'UNSUPPORTED_BOOK' : 'EMPTY_BOOK',
      `"${archive.filename}" holds no ${FORMAT_NAMES} files.`,
    );
  }
  const files: (Manuscript & { name: string })[] = [];
  let length = 0;
  for (const name of names) {
    const bytes = await archive.read(name, MAX_FILE_BYTES);
    const empty = { title: null, blocks: [], notices: [] };
    const manuscript =
      bytes.length > 0 ? dropGutenberg(await read({ filename: name, bytes })) : empty;
    length += lengthOf(manuscript.blocks);
    checkSize(`The text of "${archive.filename}"`, length, MAX_TEXT_BYTES);
    files.push({ ...manuscript, name });
  }
  const written = files.filter(({ blocks }) => blocks.some(hasWords));
  const blank = files.filter(({ blocks }) => !blocks.some(hasWords));
  const notices = [
    ...ofOrder,
    ...new Set(files.flatMap((file) => file.notices)),
    ...noticeOf(
      'Left out, having no text',
      blank.map(({ name }) => name),
    ),
    ...noticeOf('Left out, until saved as DOCX or plain text', others),
  ];
  const isDivided = written.length > 1 && !written.some(({ blocks }) => holdsChapters(blocks));
  return {
    title: written.length === 1 ? (written[0]?.title ?? null) : null,
    blocks: written.flatMap(({ name, blocks }) => (isDivided ? asChapter(name, blocks) : blocks)),
    notices,
    isDivided,
  };
}
