import { cleanLine } from '../../book/manuscript.js';
import { quantile } from '../../book/statistics.js';

/** A run of text as PDF.js gives it. */
interface TextRun {
  readonly str: string;
  readonly transform: readonly number[];
  readonly width: number;
}

/** Lengths are in points, and `y` grows up the page. */
export interface Line {
  readonly text: string;
  readonly page: number;
  readonly left: number;
  readonly right: number;
  readonly y: number;
  /** Of the type that most of it is set in. */
  readonly size: number;
}

/** A gap wider than this share of the type size is a space. */
const SPACE = 0.15;
/** Type this many times the body's size is a heading's. */
export const HEADING_SIZE = 1.12;

/** Measured along its own baseline, so that a page that lies on its side reads like any other. */
function placed({ str, width, transform: [a = 1, b = 0, c = 0, d = 0, e = 0, f = 0] }: TextRun) {
  const turn = (Math.round(Math.atan2(b, a) / (Math.PI / 2)) * Math.PI) / 2;
  const [cos, sin] = [Math.round(Math.cos(turn)), Math.round(Math.sin(turn))];
  const [left, y] = [e * cos + f * sin, f * cos - e * sin];
  return { str, left, y, right: left + width, size: Math.hypot(c, d) };
}
type Placed = ReturnType<typeof placed>;

/** In the order in which the page draws them, which keeps columns apart. */
export function linesOf(runs: readonly TextRun[], page: number): Line[] {
  const rows: Placed[][] = [];
  for (const run of runs.map(placed)) {
    const last = rows.at(-1)?.at(-1);
    if (run.str === '') continue;
    // The larger size lets a dropped capital join the line that it opens.
    const isDroppedCapital =
      last &&
      last.str.length <= 2 &&
      last.size > run.size * 1.5 &&
      run.y > last.y &&
      run.left > last.left;
    const reach = isDroppedCapital ? last.size : Math.max(run.size, last?.size ?? 0) / 2;
    if (last && Math.abs(run.y - last.y) < reach) rows.at(-1)?.push(run);
    else if (run.str.trim() !== '') rows.push([run]);
  }
  return rows.flatMap((row) => {
    const spaced = row.map(({ str, left, size }, i) =>
      left - (row[i - 1]?.right ?? left) > size * SPACE ? ` ${str}` : str,
    );
    const text = cleanLine(spaced.join('').replace(/\u00ad$/, '‐'));
    const { y, size } = row.reduce((most, run) => (run.str.length > most.str.length ? run : most));
    const right = row.findLast(({ str }) => str.trim() !== '')?.right ?? 0;
    return text === '' ? [] : [{ text, page, left: row[0]?.left ?? 0, right, y, size }];
  });
}

/** The size in which most of the text is set. */
export function bodySize(lines: readonly Line[]): number {
  const lengths = new Map<number, number>();
  for (const { size, text } of lines) {
    const rounded = Math.round(size * 2) / 2;
    lengths.set(rounded, (lengths.get(rounded) ?? 0) + text.length);
  }
  return [...lengths].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 0;
}

/** 0 for the first line of a page. */
export function gapAbove(line: Line, previous?: Line): number {
  return previous?.page === line.page ? previous.y - line.y : 0;
}

export function gapsOf(lines: readonly Line[]): number[] {
  return lines.flatMap((line, i) => {
    const gap = gapAbove(line, lines[i - 1]);
    return gap > line.size / 2 ? [gap] : [];
  });
}

/** The distance between the lines of a paragraph, which is among the smallest. */
export function leadingOf(lines: readonly Line[]): number {
  return quantile(gapsOf(lines), 0.15);
}
