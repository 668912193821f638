import type { Span } from '../../../domain/evidence/span.js';

/** What is inside the marks. */
export interface Quotation extends Span {
  readonly unclosed: boolean;
}

type QuotationFinder = (paragraph: string) => Quotation[];

const OPENING_SINGLE = /(?<=^|[\s(—–_*]|--)[‘'](?=[_*]?[\p{L}\d.…—’])/gu;
const ELISION = /^(?:tis|twas|twill|twould|em|un|cause|bout|til|\d0s)\b/i;

/** Picks the marks that this book puts round speech. */
export function quotationFinder(texts: readonly string[]): QuotationFinder {
  const count = (mark: RegExp) => texts.reduce((n, text) => n + (text.match(mark)?.length ?? 0), 0);
  const [double, single] = [count(/^["“«]/gm), count(/^['‘]/gm)];
  if (double + single === 0) return count(/["“«]/g) > 0 ? doubleQuoted : singleQuoted;
  return single > double ? singleQuoted : doubleQuoted;
}

function doubleQuoted(paragraph: string): Quotation[] {
  const found: Quotation[] = [];
  let start: number | undefined;
  for (const { 0: mark, index } of paragraph.matchAll(/["“”«»]/g)) {
    const afterSpace = /^\s?$/.test(paragraph.charAt(index - 1));
    const beforeLetter = /\p{L}/u.test(paragraph.charAt(index + 1));
    const opens =
      '“«'.includes(mark) ||
      (mark === '"' && (start === undefined || (afterSpace && beforeLetter)));
    if (opens) start ??= index + 1;
    else if (start !== undefined) {
      found.push({ start, end: index, unclosed: false });
      start = undefined;
    }
  }
  if (start !== undefined) found.push({ start, end: paragraph.length, unclosed: true });
  return found;
}

/** An apostrophe looks like a closing mark, so one that follows punctuation is preferred. */
function singleQuoted(paragraph: string): Quotation[] {
  const starts = [...paragraph.matchAll(OPENING_SINGLE)]
    .map(({ index }) => index + 1)
    .filter((start) => !ELISION.test(paragraph.slice(start, start + 8)));
  const found: Quotation[] = [];
  starts.forEach((start, i) => {
    const stretch = paragraph.slice(start, (starts[i + 1] ?? Infinity) - 1);
    const close =
      /(?<=[.,!?…—–;:-][_*]?)[’'](?!\p{L})/u.exec(stretch) ?? /[’'](?!\p{L})/u.exec(stretch);
    const unclosed = !close && i === starts.length - 1;
    found.push({ start, end: start + (close?.index ?? stretch.length), unclosed });
  });
  return found;
}
