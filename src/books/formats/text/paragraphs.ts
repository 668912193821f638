import { readLabel } from '../../chapters/label.js';
import { type Block, cleanCharacters, tidy } from '../../manuscript.js';
import { quantile, shareOf } from '../../statistics.js';

/** No editor or mailer wraps wider than this. */
const MAX_WRAP_WIDTH = 135;
const MIN_WRAP_WIDTH = 28;
/** A line is full if the next word would have taken it past this share of the width. */
const FULL = 0.85;
/** Runs of lines longer than this are not paragraphs, so blank lines are not what parts them. */
const MAX_PARAGRAPH_LINES = 40;

const ENDS_SENTENCE = /(?<!\b(?:Mrs?|Ms|Dr|St))[.!?…:。！？]["'”’»」_*)\]]{0,3}$/;
const STARTS_LOWER = /^\s*["'“‘(_]?\p{Ll}/u;
const SPEAKER = /^\s*\p{Lu}[\p{Lu} .'’-]{1,30}[.:](?: |$)/u;
const RULE = /^\s*(?:={3,}|-{3,}|_{3,}|~{3,})$/;
const GUTENBERG_MARKER = /^\*{3} ?(?:START|END) OF .*\*{3}$/i;

interface Run {
  readonly lines: string[];
  readonly blanksBefore: number;
}

function runsOf(text: string): Run[] {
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

function isFull(line: string, next: string, width: number): boolean {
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
function singleSpaced(runs: Run[]): Run[] {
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

/** What stands between a wrapped line and the next. */
export function joint(line: string): string {
  return /(?:\S[-—]|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}，。、])$/u.test(line.slice(-2))
    ? ''
    : ' ';
}

function unwrap(lines: readonly string[], width: number): string {
  const short = lines.slice(0, -1).map((line, i) => !isFull(line, lines[i + 1] ?? '', width));
  const noneRunsOn = !lines.some((line) => STARTS_LOWER.test(line));
  const isVerse =
    (noneRunsOn && lines.length > 3 && short.some(Boolean)) ||
    (lines.length > 2 && lines.every((line) => line.trim().length < width / 2));
  const pieces = lines.map((line, i) => {
    const next = lines[i + 1];
    if (next === undefined) return line.trim();
    const ends = ENDS_SENTENCE.test(line);
    const isMeant =
      isVerse ||
      (ends && SPEAKER.test(next) && SPEAKER.test(lines[0] ?? '')) ||
      (short[i] &&
        ((SPEAKER.test(line) && ends) ||
          (!STARTS_LOWER.test(next) && (noneRunsOn || ends || line.length < width / 2))));
    return line.trim() + (isMeant ? '\n' : joint(line));
  });
  return pieces.join('');
}

function splitBefore(
  lines: readonly string[],
  starts: (line: string, previous: string, i: number) => boolean,
): string[][] {
  const groups: string[][] = [];
  lines.forEach((line, i) => {
    if (i === 0 || starts(line, lines[i - 1] ?? '', i)) groups.push([line]);
    else groups.at(-1)?.push(line);
  });
  return groups;
}

/** A heading with no blank line under it is a paragraph all the same. */
function peelHeading(lines: string[], width: number): string[][] {
  const [first = '', second] = lines;
  if (second === undefined) return [lines];
  const label = readLabel(tidy(first));
  const standsAlone =
    label && (label.name === '' || label.kind !== 'bare') && !isFull(first, second, width);
  return standsAlone && !STARTS_LOWER.test(second) ? [[first], lines.slice(1)] : [lines];
}

const indentOf = (line: string) => line.length - line.trimStart().length;

/** Finds the paragraphs of plain text, whether blank lines, indents or line ends part them. */
export function paragraphsOf(text: string): Block[] {
  const runs = singleSpaced(runsOf(cleanCharacters(text.replaceAll('\f', '\n\n\n'))));
  const width = wrapWidth(runs);
  const lines = runs.flatMap((run) => run.lines);
  const limit = width === Infinity ? 2 : MAX_PARAGRAPH_LINES;
  const crowded = runs.filter((run) => run.lines.length > limit).flatMap((run) => run.lines);
  const size = (some: string[]) => some.reduce((sum, line) => sum + line.length, 0);
  const margin = quantile(lines.map(indentOf), 0.2);
  const indents = shareOf(
    lines,
    (line, i) =>
      indentOf(line) > margin &&
      indentOf(lines[i + 1] ?? '') <= margin &&
      indentOf(lines[i - 1] ?? '') <= margin &&
      ENDS_SENTENCE.test(lines[i - 1] ?? ''),
  );
  const isIndented = width < Infinity && indents > 0.05 && runs.length < lines.length * indents;
  const lacksBlanks =
    isIndented || size(crowded) > size(lines) / 2 || (runs.length === 1 && width === Infinity);
  const startsParagraph = (line: string, previous: string) =>
    width === Infinity ||
    (isIndented && indentOf(line) > margin) ||
    (!isFull(previous, line, width) && !STARTS_LOWER.test(line));
  const usualGap = lacksBlanks
    ? 0
    : quantile(
        runs.map((run) => run.blanksBefore),
        0.25,
      );
  return runs.flatMap(({ lines, blanksBefore }) => {
    const isUnderlined = lines.length > 1 && RULE.test(lines[1] ?? '');
    const own = lines.length > 1 ? lines.filter((line) => !RULE.test(line)) : lines;
    const groups = lacksBlanks
      ? splitBefore(own, startsParagraph)
      : isUnderlined
        ? splitBefore(own, (_, __, i) => i === 1)
        : peelHeading(own, width);
    return groups
      .map((group, i) => ({
        text: tidy(width === Infinity ? group.join('\n') : unwrap(group, width)),
        ...(i === 0 && (blanksBefore > usualGap || isUnderlined) && { setOff: true }),
      }))
      .filter((block) => block.text !== '');
  });
}
