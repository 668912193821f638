import { groupBy } from '../../../platform/collections.js';
import type { Block } from '../../book/manuscript.js';
import { quantile, shareOf } from '../../book/statistics.js';
import { ENDS_SENTENCE, STARTS_LOWER } from '../text/layout.js';
import { joint } from '../text/paragraphs.js';
import { bodySize, gapAbove, gapsOf, HEADING_SIZE, leadingOf, type Line } from './lines.js';

/** As multiples of the usual distance between lines. */
const PARAGRAPH_GAP = 1.15;
const SECTION_GAP = 2.8;
/** As multiples of the type size. */
const INDENT = 0.6;
const SLACK = 2;

const WORD = /\p{L}+(?:-\p{L}+)*/gu;
const LONGEST_WORD = 40;

const isBroken = (line: string, next: string) =>
  /\p{L}[-‐]$/u.test(line.slice(-2)) && /^\p{Ll}/u.test(next);

/** Says whether a hyphen at a line's end is the typesetter's, by how the book spells the word elsewhere. */
function softHyphens(lines: readonly Line[]): (line: string, next: string) => boolean {
  const words = new Set(lines.flatMap(({ text }) => text.toLowerCase().match(WORD) ?? []));
  const isSpelt = (line: string, hyphen: string, next: string) => {
    const [head, tail] = [/\p{L}*$/u.exec(line.slice(-LONGEST_WORD, -1)), /^\p{L}*/u.exec(next)];
    return words.has(`${head?.[0]}${hyphen}${tail?.[0]}`.toLowerCase());
  };
  const breaks = lines
    .map(({ text }, i) => [text, lines[i + 1]?.text ?? ''] as const)
    .filter(([line, next]) => isBroken(line, next));
  const hyphenates = shareOf(breaks, ([line, next]) => isSpelt(line, '', next)) > 0.2;
  return (line, next) =>
    isBroken(line, next) &&
    (line.endsWith('‐') || (!isSpelt(line, '-', next) && (hyphenates || isSpelt(line, '', next))));
}

/** Rebuilds paragraphs from gaps, indents and lines that stop short, across pages. */
export function paragraphsOfLines(lines: readonly Line[]): Block[] {
  const size = bodySize(lines);
  const leading = leadingOf(lines);
  // Facing pages have different margins.
  const sides = groupBy(lines, ({ page }) => page % 2);
  const onEachSide = (end: 'left' | 'right', share: number) =>
    [0, 1].map((side) =>
      quantile(
        (sides.get(side) ?? []).map((line) => line[end]),
        share,
      ),
    );
  const [margins, edges] = [onEachSide('left', 0.05), onEachSide('right', 0.95)];
  const indentOf = ({ left, page }: Line) => left - (margins[page % 2] ?? 0);
  const stopsShort = ({ right, page }: Line, next: Line) => {
    const word =
      ((next.text.split(' ', 1)[0]?.length ?? 0) * (next.right - next.left)) / next.text.length;
    return right + word + size * SLACK < (edges[page % 2] ?? 0);
  };
  const isHeading = (line: Line) => line.size >= size * HEADING_SIZE;
  const headingSizes = [
    ...new Set(lines.filter(isHeading).map((line) => Math.round(line.size))),
  ].sort((a, b) => b - a);
  const leavesGaps = shareOf(gapsOf(lines), (gap) => gap > leading * PARAGRAPH_GAP) > 0.1;
  const isSoft = softHyphens(lines);

  const startsParagraph = (line: Line, previous: Line) => {
    const gap = gapAbove(line, previous);
    if (isHeading(line) || isHeading(previous)) {
      return (
        Math.round(line.size) !== Math.round(previous.size) || gap === 0 || gap > line.size * 1.6
      );
    }
    const ends = ENDS_SENTENCE.test(previous.text);
    if (!ends && STARTS_LOWER.test(line.text) && !stopsShort(previous, line)) return false;
    if (gap > leading * PARAGRAPH_GAP) return true;
    // A page break hides the gap, but one speech does not follow another within a paragraph.
    if (gap === 0 && /["”’']$/.test(previous.text) && /^["“‘']/.test(line.text)) return true;
    const isIndented = indentOf(line) > size * INDENT;
    if (isIndented && (ends || stopsShort(previous, line)) && !leavesGaps) return true;
    if (indentOf(line) - indentOf(previous) > size * INDENT && ends) return true;
    return (
      stopsShort(previous, line) && (gap === 0 || !leavesGaps) && !STARTS_LOWER.test(line.text)
    );
  };

  const paragraphs: Line[][] = [];
  lines.forEach((line, i) => {
    const previous = lines[i - 1];
    if (!previous || startsParagraph(line, previous)) paragraphs.push([line]);
    else paragraphs.at(-1)?.push(line);
  });
  const foot = quantile(
    [...groupBy(lines, ({ page }) => page).values()].map((page) => page.at(-1)?.y ?? 0),
    0.1,
  );
  return paragraphs.map((paragraph, index) => {
    const [first, previous] = [paragraph[0] as Line, paragraphs[index - 1]?.at(-1)];
    const pieces = paragraph.map((line, i) => {
      const next = paragraph[i + 1];
      if (!next) return line.text;
      if (isSoft(line.text, next.text)) return line.text.slice(0, -1);
      const isMeant = stopsShort(line, next) && !STARTS_LOWER.test(next.text);
      return line.text + (isMeant ? '\n' : joint(line.text, next.text));
    });
    const gap =
      previous?.page === first.page ? previous.y - first.y : (previous?.y ?? Infinity) - foot;
    return {
      text: pieces.join(''),
      ...(isHeading(first) && { level: headingSizes.indexOf(Math.round(first.size)) + 1 }),
      ...(gap > leading * SECTION_GAP && { setOff: true }),
    };
  });
}
