import { quantile, shareOf } from '../../book/statistics.js';

/** No editor or mailer wraps wider than this. */
const MAX_WRAP_WIDTH = 135;
const MIN_WRAP_WIDTH = 28;
const MAX_VERSE_WIDTH = 60;
/** A line is full if the next word would have taken it past this share of the width. */
const FULL = 0.85;
/** Runs of lines longer than this are not paragraphs, so blank lines are not what parts them. */
export const MAX_PARAGRAPH_LINES = 40;

export const ENDS_SENTENCE = /(?<!\b(?:Mrs?|Ms|Dr|St))[.!?…:。！？]["'”’»」_*)\]]{0,3}$/;
export const STARTS_LOWER = /^\s*["'“‘(_]?\p{Ll}/u;
const GUTENBERG_MARKER = /^\*{3} ?(?:START|END) OF .*\*{3}$/i;

interface Run {
  readonly lines: string[];
  readonly blanksBefore: number;
}

export function runsOf(text: string): Run[] {
  const runs: Run[] = [];
  let blanks = 1;
  for (const raw of text.split('\n')) {
    const line = raw.trimEnd();
    const isMarker = GUTENBERG_MARKER.test(line);
    if (line === '') blanks++;
    else if (blanks > 0 || isMarker) runs.push({ lines: [line], blanksBefore: blanks });
    else runs.at(-1)?.lines.push(line);
    if (line !== '') blanks = isMarker ? 1 : 0;
  }
  return runs;
}

export function isFull(line: string, next: string, width: number): boolean {
  const word = /\S*/.exec(next.trimStart())?.[0] ?? '';
  return line.length + 1 + word.length > width * FULL;
}

/** The column at which the lines are wrapped; Infinity where they are not. */
function wrapWidth(runs: readonly Run[]): number {
  const inner = runs.flatMap(({ lines }) => lines.slice(0, -1));
  const unfinished = inner.filter(
    (line) => line.length >= MIN_WRAP_WIDTH && !ENDS_SENTENCE.test(line),
  );
  const width = quantile(
    unfinished.map(({ length }) => length),
    0.9,
  );
  const overlong = shareOf(inner, ({ length }) => length > width * 1.5);
  const isWrapped =
    unfinished.length > inner.length / 5 && width <= MAX_WRAP_WIDTH && overlong < 0.1;
  return isWrapped ? width : Infinity;
}

/** Some files have a blank line after every line, and two or more after a paragraph. */
export function singleSpaced(runs: Run[]): Run[] {
  const continues = ({ lines }: Run, i: number) =>
    STARTS_LOWER.test(lines[0] ?? '') && !ENDS_SENTENCE.test(runs[i - 1]?.lines[0] ?? '.');
  if (runs.some(({ lines }) => lines.length > 1) || shareOf(runs, continues) < 0.3) return runs;
  const joined: Run[] = [];
  for (const { lines, blanksBefore } of runs) {
    const last = joined.at(-1);
    if (last && blanksBefore === 1) last.lines.push(...lines);
    else joined.push({ lines, blanksBefore: Math.floor(blanksBefore / 2) });
  }
  return joined;
}

const indentOf = (line = '') => line.length - line.trimStart().length;
const sizeOf = (lines: readonly string[]) => lines.reduce((sum, line) => sum + line.length, 0);

interface Layout {
  /** The column at which lines are wrapped; Infinity where they are not. */
  readonly width: number;
  /** Tells where a paragraph starts, in a text that does not leave a blank line before each. */
  readonly startsParagraph?: (line: string, previous: string) => boolean;
}

export function layoutOf(runs: readonly Run[]): Layout {
  const width = wrapWidth(runs);
  const lines = runs.flatMap((run) => run.lines);
  const mostlyRunsOver = (limit: number) =>
    sizeOf(runs.flatMap((run) => (run.lines.length > limit ? run.lines : []))) > sizeOf(lines) / 2;
  if (width === Infinity) {
    const isVerse =
      quantile(
        lines.map(({ length }) => length),
        0.9,
      ) < MAX_VERSE_WIDTH &&
      !mostlyRunsOver(MAX_PARAGRAPH_LINES) &&
      runs.length > 1;
    return mostlyRunsOver(1) && !isVerse ? { width, startsParagraph: () => true } : { width };
  }
  const margin = quantile(lines.map(indentOf), 0.2);
  const isIndented = (line?: string) => indentOf(line) > margin;
  const indents = runs.flatMap((run) =>
    run.lines.filter(
      (line, i) =>
        isIndented(line) &&
        ENDS_SENTENCE.test(run.lines[i - 1] ?? '') &&
        run.lines[i + 1] &&
        !isIndented(run.lines[i + 1]),
    ),
  );
  if (indents.length > runs.length / 2) return { width, startsParagraph: isIndented };
  const followsShortLine = (line: string, previous: string) =>
    !isFull(previous, line, width) && !STARTS_LOWER.test(line);
  return mostlyRunsOver(MAX_PARAGRAPH_LINES)
    ? { width, startsParagraph: followsShortLine }
    : { width };
}

/** How the single line breaks of a text are meant. */
export function lineBreaksIn(text: string): 'wraps' | 'paragraphs' | 'lines' {
  const { width, startsParagraph } = layoutOf(runsOf(text));
  return width < Infinity ? 'wraps' : startsParagraph ? 'paragraphs' : 'lines';
}
