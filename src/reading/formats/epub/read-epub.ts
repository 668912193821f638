import { groupBy } from '../../../platform/collections.js';
import {
  type Block,
  cleanCharacters,
  hasWords,
  type Manuscript,
  tidy,
} from '../../book/manuscript.js';
import { NOTES_LEFT_OUT } from '../../book/notices.js';
import { readLabel } from '../../chapters/label.js';
import { hasProse, headingKey, isTitleLike } from '../../chapters/title-like.js';
import { type Page, parseHtml } from '../html/parse-html.js';
import { asRefusal, scanned } from '../refusals.js';
import type { Archive } from '../zip/archive.js';
import { type NavigationEntry, readPackage, textAt } from './package.js';

/** Headings that the navigation leaves out rank below all that it lists. */
const BELOW_NAVIGATION = 6;

function isHeadingFor({ text, level }: Block, label: string): boolean {
  return (
    !!(level ?? readLabel(text)) ||
    (isTitleLike(text) && headingKey(label).includes(headingKey(text)))
  );
}

/** A heading that opens most pages, such as "Chapter Text", names none of them. */
function placeholderIn(pages: readonly Page[]): string | undefined {
  const headings = pages.flatMap(({ blocks: [first] }) => (first?.level ? first.text : []));
  const alike = [...groupBy(headings, (text) => text).values()];
  return alike.find(({ length }) => length > Math.max(1, headings.length / 2))?.[0];
}

/** Many books head a chapter with a styled paragraph or a picture; only the navigation says so. */
function withNavigation(
  { blocks, anchors }: Page,
  entries: readonly NavigationEntry[],
  placeholder?: string,
): Block[] {
  const wordsFrom = (index = 0) => (blocks[index] && !hasWords(blocks[index]) ? index + 1 : index);
  const entryAt = new Map(entries.map((entry) => [wordsFrom(anchors.get(entry.anchor)), entry]));
  return blocks.flatMap((block, index) => {
    const entry = entryAt.get(index);
    const own = block.level ? { ...block, level: block.level + BELOW_NAVIGATION } : block;
    if (!entry) return [own];
    const text = tidy(cleanCharacters(entry.label));
    if (text && block.text === placeholder) return [{ text, level: entry.depth }];
    if (isHeadingFor(block, entry.label)) return [{ ...block, level: entry.depth }];
    const isHeadedBelow = blocks
      .slice(index + 1, index + 3)
      .some((next) => next.level ?? readLabel(next.text));
    return text && index === wordsFrom() && !isHeadedBelow
      ? [{ text, level: entry.depth }, own]
      : [own];
  });
}

export async function readEpub(archive: Archive): Promise<Manuscript> {
  const { title, spine, asides, navigation } = await readPackage(archive).catch(
    (error: unknown) => {
      throw asRefusal(archive.filename, error);
    },
  );
  const entries = groupBy(navigation, ({ path }) => path);
  const read = new Map<string, Page>();
  let hasPictures = false;
  for (const path of [...spine, ...asides]) {
    const html = await textAt(archive, path);
    read.set(path, parseHtml(archive.filename, html));
    hasPictures ||= /<(?:img|image)\s/.test(html);
  }
  const placeholder = placeholderIn(spine.map((path) => read.get(path)!));
  const pages = spine.map((path) => {
    const page = read.get(path)!;
    const blocks =
      navigation.length > 1
        ? withNavigation(page, entries.get(path) ?? [], placeholder)
        : page.blocks;
    return blocks.map((block, index) => (index === 0 ? { ...block, setOff: true } : block));
  });
  const hasNotes =
    [...read.values()].some((page) => page.hasNotes) ||
    asides.some((path) => read.get(path)!.blocks.some(({ text }) => hasProse(text)));
  const blocks = pages.flat();
  if (hasPictures && !blocks.some(hasWords)) {
    throw scanned(archive.filename);
  }
  return { title, blocks, notices: hasNotes ? [NOTES_LEFT_OUT] : [] };
}
