import { type Block, cleanCharacters, tidy } from '../../book/manuscript.js';
import { quantile, shareOf } from '../../book/statistics.js';
import { readLabel } from '../../chapters/label.js';
import { sectionOf } from '../../chapters/sections.js';
import { isTitleLike } from '../../chapters/title-like.js';
import {
  ENDS_SENTENCE,
  isFull,
  layoutOf,
  MAX_PARAGRAPH_LINES,
  runsOf,
  singleSpaced,
  STARTS_LOWER,
} from './layout.js';

const SPEAKER = /^\s*\p{Lu}[\p{Lu} .'’-]{1,30}[.:](?: |$)/u;
const RULE = /^\s*(?:={3,}|-{3,}|_{3,}|~{3,})$/;
const HASH_HEADING = /^(#{1,6}) +([^\s#].{0,200})$/;

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}，。、「」！？]/u;

/** What stands between a wrapped line and the next. */
export function joint(line: string, next: string): string {
  const isUnspaced = UNSPACED.test(line.slice(-1)) && UNSPACED.test(next.charAt(0));
  return isUnspaced || /\S[-—]/.test(line.slice(-2)) ? '' : ' ';
}

function unwrap(lines: readonly string[], width: number): string {
  if (width === Infinity) return lines.join('\n');
  const stopsShort = lines.slice(0, -1).map((line, i) => !isFull(line, lines[i + 1] ?? '', width));
  const noneRunsOn = !lines.some((line) => STARTS_LOWER.test(line));
  const isVerse =
    (noneRunsOn && lines.length > 3 && stopsShort.some(Boolean)) ||
    (lines.length > 2 && lines.every((line) => line.trim().length < width / 2));
  const isDialogue = SPEAKER.test(lines[0] ?? '');
  const isMeant = (line: string, next: string, i: number) => {
    const ends = ENDS_SENTENCE.test(line);
    if (isVerse || (isDialogue && ends && SPEAKER.test(next))) return true;
    if (!stopsShort[i] || STARTS_LOWER.test(next)) return false;
    return noneRunsOn || ends || line.length < width / 2;
  };
  const pieces = lines.map((line, i) => {
    const next = lines[i + 1];
    return line.trim() + (next === undefined || isMeant(line, next, i) ? '\n' : joint(line, next));
  });
  return pieces.join('');
}

function splitBefore(lines: readonly string[], starts: (i: number) => boolean): string[][] {
  const groups: string[][] = [];
  lines.forEach((line, i) => {
    if (i === 0 || starts(i)) groups.push([line]);
    else groups.at(-1)?.push(line);
  });
  return groups;
}

/** A heading is a block of its own even where no blank line parts it from the text. */
function headingLines(lines: readonly string[], width: number): boolean[] {
  const labels = lines.map((line) => readLabel(line.trim()));
  return lines.map((line, i) => {
    const [label, previous, next = ''] = [labels[i], lines[i - 1], lines[i + 1]];
    if (HASH_HEADING.test(line) || (i === 0 && RULE.test(next) && isTitleLike(line))) return true;
    if (STARTS_LOWER.test(next) || isFull(line, next, width)) return false;
    const isListed = label && [labels[i - 1]?.kind, labels[i + 1]?.kind].includes(label.kind);
    if (isListed) return false;
    if (previous !== undefined && !labels[i - 1])
      return (
        label?.kind === 'chapter' &&
        (ENDS_SENTENCE.test(previous) || !isFull(previous, line, width))
      );
    return label ? label.name === '' || label.kind !== 'bare' : sectionOf(line.trim()) !== null;
  });
}

/** An edition of verse numbers every fifth line in the margin. Other numbers there are the text's own. */
function withoutLineNumbers(text: string): string {
  const margin = /(?<=\S) {3,80}(\d{1,5})$/gm;
  const numbers = [...text.matchAll(margin)].map(([, number]) => Number(number));
  const areLines = numbers.length > 2 && shareOf(numbers, (number) => number % 5 === 0) > 0.9;
  return areLines ? text.replace(margin, '') : text;
}

/** Finds the paragraphs of plain text, whether blank lines, indents or line ends part them. */
export function paragraphsOf(text: string): Block[] {
  const runs = singleSpaced(
    runsOf(withoutLineNumbers(cleanCharacters(text.replaceAll('\f', '\n\n\n')))),
  );
  const { width, startsParagraph } = layoutOf(runs);
  const usualGap = startsParagraph
    ? 0
    : quantile(
        runs.map((run) => run.blanksBefore),
        0.25,
      );
  return runs.flatMap(({ lines, blanksBefore }) => {
    const isHeading = headingLines(lines, width);
    const isUnderlined = RULE.test(lines[1] ?? '');
    const groups = splitBefore(
      lines,
      (i) =>
        !!(
          isHeading[i] ||
          isHeading[i - 1] ||
          startsParagraph?.(lines[i] ?? '', lines[i - 1] ?? '')
        ),
    );
    return groups.flatMap((group, i): Block[] => {
      const text = tidy(
        unwrap(isUnderlined ? group.filter((line) => !RULE.test(line)) : group, width),
      );
      const [, hashes, heading] = HASH_HEADING.exec(text) ?? [];
      if (hashes && heading) return [{ text: heading, level: hashes.length }];
      const setOff = i === 0 && (blanksBefore > usualGap || isUnderlined);
      return text === '' ? [] : [{ text, ...(setOff && { setOff }) }];
    });
  });
}

/**
 * For one paragraph of a rich format. Its line breaks are meant, unless it is really many
 * paragraphs, or a heading with its text.
 */
export function blocksOfLines(paragraph: string): Block[] {
  return paragraph.split(/\n[^\S\n]*\n/).flatMap((piece) => {
    const text = tidy(piece);
    const lines = text.split('\n');
    if (lines.length > MAX_PARAGRAPH_LINES) return paragraphsOf(text);
    if (lines.length === 1) return text === '' ? [] : [{ text }];
    const isHeading = headingLines(lines, Infinity);
    const groups = splitBefore(lines, (i) => !!(isHeading[i] || isHeading[i - 1]));
    return groups.map((group) => ({ text: group.join('\n') }));
  });
}
