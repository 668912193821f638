import type { Span } from '../../../domain/evidence/span.js';
import { sumBy } from '../../../platform/collections.js';
import { Tally } from '../../doc/collections.js';
import type { Quotation } from './quotations.js';

const CAPITALS = String.raw`\p{Lu}[\p{Lu}'’-]+`;
const LABEL_WORDS = String.raw`(?:(?:MRS?|MS|DR|ST)\. )?${CAPITALS}(?: ${CAPITALS}){0,3}`;
const NAME_WORDS = String.raw`(?:(?:Mrs?|Ms|Dr)\. )?\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+){0,2}`;
const LABEL = new RegExp(
  String.raw`^[\s_*]*(?:(${LABEL_WORDS})[_*]*(?:[.:]|\n|$|(?= ?[[(]))|(${NAME_WORDS})[_*]*(?::|\.\n|\._|\.(?= )))`,
  'ud',
);
const DIRECTION = /\[[^\]]*\]?|\(_[^)]*\)|(?<=^[\s.:]*)\([^)]*\)/g;

const OPENS_A_DIRECTION = /^[\s_*]*(?:(?:Re-e|E)nter|Exit|Exeunt|SCENE|Scene|ACT)\b|^_.*_\.?$/s;
const HEADING = /^[\s_*]*(?:ACT|SCENE|CURTAIN|THE END|END|CHARACTERS|CAST|DRAMATIS)\b/i;

/** In a play, most paragraphs open with one of a few labels. */
const SHARE_OF_LABELLED_PARAGRAPHS = 0.35;

export function isScript(paragraphs: readonly string[]): boolean {
  const labels = new Tally<string>();
  for (const paragraph of paragraphs) {
    const label = findLabel(paragraph);
    if (label) labels.add(paragraph.slice(label.start, label.end));
  }
  const repeated = labels.ranked().filter((label) => labels.of(label) > 1);
  const labelled = sumBy(repeated, (label) => labels.of(label));
  return repeated.length > 1 && labelled > paragraphs.length * SHARE_OF_LABELLED_PARAGRAPHS;
}

export function findLabel(paragraph: string): Span | undefined {
  const indices = HEADING.test(paragraph) ? undefined : LABEL.exec(paragraph)?.indices;
  const [start, end] = indices?.[1] ?? indices?.[2] ?? [];
  return start === undefined || end === undefined ? undefined : { start, end };
}

/** What is spoken after an offset, which is all but the stage directions. */
export function spokenLines(paragraph: string, from: number): Quotation[] {
  if (from === 0 && OPENS_A_DIRECTION.test(paragraph)) return [];
  const lines: Quotation[] = [];
  let start = from;
  const closeAt = (end: number) => {
    if (/\p{L}/u.test(paragraph.slice(start, end))) lines.push({ start, end, unclosed: false });
  };
  for (const { 0: direction, index } of paragraph.slice(from).matchAll(DIRECTION)) {
    closeAt(from + index);
    start = from + index + direction.length;
  }
  closeAt(paragraph.length);
  return lines;
}
