import type { Block } from '../book/manuscript.js';
import { headingText } from './chapter-title.js';
import type { Outline } from './heading.js';
import { readLabel } from './label.js';
import { isPlainTitle } from './leading-heading.js';
import { sectionOf } from './sections.js';
import { isByline, isTitleLike, undecorated } from './title-like.js';

/** A manuscript's first page has the author's address and a word count above the title. */
const TITLE_PAGE_BLOCKS = 12;

/** What the title page says: its marked heading, the line above the author's name, or the first. */
export function bookTitle(blocks: readonly Block[], { chapters, parts }: Outline): string | null {
  const page = blocks.slice(
    0,
    Math.min(chapters[0]?.index ?? blocks.length - 1, TITLE_PAGE_BLOCKS),
  );
  const [first] = page;
  if (!first || (first.level && parts[0]?.index === 0)) return null;
  const lines = page.flatMap(({ text }) => text.split('\n')).map(undecorated);
  const aboveByline = lines[lines.findIndex(isByline) - 1];
  const opening = chapters.length > 0 || isPlainTitle(first) ? lines[0] : undefined;
  const title = first.level
    ? headingText(first)
    : [aboveByline, opening].find(
        (line) => line && isTitleLike(line) && !/^a (?:novel|play|story)$/i.test(line),
      );
  const kind = readLabel(title ?? '')?.kind ?? 'other';
  return title && !sectionOf(title) && (kind === 'other' || kind === 'bare') ? title : null;
}
