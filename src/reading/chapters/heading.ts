import { type Block, joinLines, lengthOf } from '../book/manuscript.js';
import { quantile } from '../book/statistics.js';
import { type Label, readLabel } from './label.js';
import { sectionOf } from './sections.js';
import { hasProse, isByline } from './title-like.js';

export interface Heading {
  readonly block: Block;
  readonly index: number;
  /** How many characters of the book precede it. */
  readonly offset: number;
  /** Null where the heading is not counted. */
  readonly label: Label | null;
}

export interface Outline {
  readonly chapters: readonly Heading[];
  /** Volumes, parts and acts. */
  readonly parts: readonly Heading[];
  /** Why the user should check it. */
  readonly doubt?: string;
}

/** Headings that start later than this share of the text divide something inside the book. */
const LATEST_START = 0.6;
/** A title page has less than this, and no sentence. */
const MAX_TITLE_PAGE_LENGTH = 300;

/** "Act 1, Scene 2" and "Book II, Chapter 3" count by their inner label. */
function innerLabel(label: Label | null): Label | null {
  const inner = label?.kind === 'act' || label?.kind === 'part' ? readLabel(label.name) : null;
  if (inner?.kind !== 'scene' && inner?.kind !== 'chapter') return label;
  return { ...inner, text: `${label?.text}, ${inner.text}` };
}

function labelOf({ text, level, kind }: Block): Label | null {
  if (kind) return null;
  // The second line of a heading is no story, however it ends.
  return readLabel(text) ?? (level && text.includes('\n') ? readLabel(joinLines(text)) : null);
}

/** Every block, as the heading it might be. */
export function candidatesOf(blocks: readonly Block[]): Heading[] {
  let end = 0;
  return blocks.map((block, index) => {
    const offset = end;
    end += block.text.length;
    return { block, index, offset, label: innerLabel(labelOf(block)) };
  });
}

const endOf = (at?: Heading) => (at ? at.offset + at.block.text.length : 0);

/** How much text stands under each heading, up to the next. */
export function lengthsUnder(headings: readonly Heading[], all: readonly Heading[]): number[] {
  return headings.map((at, i) => (headings[i + 1]?.offset ?? endOf(all.at(-1))) - endOf(at));
}

export function startsInTime(headings: readonly Heading[], all: readonly Heading[]): boolean {
  const lead = headings[0]?.offset ?? Infinity;
  return lead <= Math.max(MAX_TITLE_PAGE_LENGTH, endOf(all.at(-1)) * LATEST_START);
}

/** Whether there are several, spread over the book, typically with this much text under each. */
export function divides(
  headings: readonly Heading[],
  all: readonly Heading[],
  length: number,
): boolean {
  return (
    headings.length > 1 &&
    startsInTime(headings, all) &&
    quantile(lengthsUnder(headings, all), 0.5) >= length
  );
}

export function isTitlePage(blocks: readonly Block[]): boolean {
  return (
    lengthOf(blocks) <= MAX_TITLE_PAGE_LENGTH &&
    !blocks.some(({ text, kind }) => !!kind || hasProse(text) || sectionOf(text) === 'front')
  );
}

/** The file's first line, if the author's name or a prologue follows it. In an anthology, every tale has a byline. */
function isBookTitle(at: Heading, peers: readonly Heading[], all: readonly Heading[]): boolean {
  if (at.index > 0) return false;
  const bylined = peers.filter(({ index }) => isByline(all[index + 1]?.block.text ?? ''));
  const next = all.find(({ index, block }) => index > 0 && block.level);
  const sections = all.filter(({ block }) => block.level && sectionOf(block.text) === 'front');
  return (bylined.length === 1 && bylined[0] === at) || (!!next && sections.at(-1) === next);
}

/** Without the title page and prefaces before the first chapter, and what follows the last. */
export function withoutOuterSections(
  headings: readonly Heading[],
  all: readonly Heading[],
): Heading[] {
  const opensTitlePage = (at: Heading, i: number) =>
    !at.label &&
    (isBookTitle(at, headings, all) ||
      isTitlePage(all.slice(at.index + 1, headings[i + 1]?.index).map(({ block }) => block)));
  const first = headings.findIndex((at, i) => !sectionOf(at.block.text) && !opensTitlePage(at, i));
  const last = headings.findLastIndex(({ block }) => !sectionOf(block.text));
  return first < 0 ? [] : headings.slice(first, last + 1);
}

export function uncounted(heading: Heading): Heading {
  return { ...heading, label: null };
}
