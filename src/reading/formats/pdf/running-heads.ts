import { groupBy } from '../../../platform/collections.js';
import { shareOf } from '../../book/statistics.js';
import { readLabel } from '../../chapters/label.js';
import { bodySize, HEADING_SIZE, leadingOf, type Line } from './lines.js';

/** How many lines at the top and at the foot of a page may be furniture. */
const EDGE_LINES = 2;
/** Left and right pages may differ, and a chapter's first page often has no head. */
const MIN_PAGE_SHARE = 0.25;
const MIN_REPEATED_SHARE = 0.5;
/** As a multiple of the usual distance between lines. */
const APART = 1.15;
const PAGE_NUMBER =
  /^[-–—[(\s]*(?:page )?(\d{1,4}|[ivx]{1,6})(?: ?(?:of|\/) ?\d{1,4})?[-–—\])\s]*$/i;

/** What a running head has in common with the next: its words, or a number that keeps step. */
function signatures({ text, page }: Line): string[] {
  const isHeading = (readLabel(text)?.kind ?? 'bare') !== 'bare' && !PAGE_NUMBER.test(text);
  const all = text.match(/\d+/g) ?? [];
  // A heading's own number may keep step with the pages too.
  const numbers = isHeading && all.length === 1 && !/^\d+ \D+ [IVXL]+\b/.test(text) ? [] : all;
  return [text, ...new Set(numbers.map((number) => `\n${Number(number) - page}`))];
}

/** Of lines in order from a page's edge, those that stand apart from the body, or hold a number. */
function outermost(inwards: readonly Line[], leading: number): Line[] {
  const edge = inwards.slice(0, EDGE_LINES);
  const standsApart = ({ y }: Line, i: number) =>
    Math.abs(y - (inwards[i + 1]?.y ?? Infinity)) > leading * APART;
  const count = edge.findLastIndex(standsApart) + 1;
  return edge.filter(({ text }, i) => i < count || (i === 0 && /\d/.test(text)));
}

function edgesOf(page: readonly Line[], leading: number): Line[] {
  const downwards = page.toSorted((a, b) => b.y - a.y);
  return [
    ...new Set([...outermost(downwards, leading), ...outermost(downwards.toReversed(), leading)]),
  ];
}

/** Drops the rows at a page's edge in which, over many pages, most lines repeat. */
export function withoutRunningHeads(pages: readonly (readonly Line[])[]): Line[] {
  const lines = pages.flat();
  const size = bodySize(lines);
  const leading = leadingOf(lines);
  const edges = pages
    .flatMap((page) => edgesOf(page, leading))
    .filter((line) => line.size < size * HEADING_SIZE);
  const lowest = lines.reduce((y, line) => Math.min(y, line.y), Infinity);
  const furniture = new Set<Line>();
  for (const row of groupBy(edges, ({ y }) => Math.round(y / 2)).values()) {
    const alike = groupBy(row.flatMap(signatures), (signature) => signature);
    const repeats = (line: Line) =>
      signatures(line).some((signature) => (alike.get(signature)?.length ?? 0) > 1);
    const isRunning =
      row.length >= pages.length * MIN_PAGE_SHARE && shareOf(row, repeats) >= MIN_REPEATED_SHARE;
    const isFolio = row.every(({ text, y }) => PAGE_NUMBER.test(text) && y - lowest < size);
    if (isRunning || isFolio) for (const line of row) furniture.add(line);
  }
  return lines.filter((line) => !furniture.has(line));
}
