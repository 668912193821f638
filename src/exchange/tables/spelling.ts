import { interactionColumn } from './columns.js';
import type { Table } from './table.js';

/** How a table writes what can be read two ways. Undefined where nothing in it tells. */
export interface Spelling {
  readonly decimalMark?: '.' | ',';
  readonly isDayFirst?: boolean;
}

const NUMERIC = ['weight', 'day', 'confidence', 'importance', 'emotionalImpact'];
const YEAR_LAST = /^(\d\d?)[/.-](\d\d?)[/.-](\d{4})( .*)?$/;
const EITHER_WAY = /^-?[1-9]\d{0,2}([.,])\d{3}$/;

/** One 15/03/2024 settles 01/02/2024, and one 0,5 settles 1.250. */
export function spellingOf({ rows, separator }: Table): Spelling {
  const marks = new Set<string>();
  const dayFirst = new Set<boolean>();
  for (const [heading, cell] of rows.flatMap(({ cells }) => cells)) {
    const column = interactionColumn(heading)?.column ?? '';
    if (typeof cell !== 'string') continue;
    const [, first, second] = (column === 'date' && YEAR_LAST.exec(cell)) || [];
    if (Number(first) > 12 || Number(second) > 12) dayFirst.add(Number(first) > 12);
    const [, mark] = (NUMERIC.includes(column) && /^-?\d*([.,])\d+$/.exec(cell)) || [];
    if (mark && !EITHER_WAY.test(cell)) marks.add(mark);
    // Semicolons part cells where the comma is the decimal mark, and elsewhere a point can be trusted.
    else if (mark === '.' && separator !== ';') marks.add(mark);
  }
  return {
    decimalMark: marks.size === 1 ? (marks.has(',') ? ',' : '.') : undefined,
    isDayFirst: dayFirst.size === 1 ? dayFirst.has(true) : undefined,
  };
}

export const isAmbiguous = (text: string, { decimalMark }: Spelling) =>
  !decimalMark && EITHER_WAY.test(text);

/** NaN for what is no number. */
export function parseNumber(written: string, spelling: Spelling): number {
  const text = written
    .normalize('NFKC')
    .replace(/^[−–]/, '-')
    .replace(/(?<=\d)[\s'’](?=\d{3}|%)/g, '');
  if (/^[^%]+%$/.test(text)) return parseNumber(text.slice(0, -1), spelling) / 100;
  const lone = EITHER_WAY.exec(text)?.[1];
  // A mark parts thousands if it comes twice, or before the other.
  const thousands = lone
    ? lone !== spelling.decimalMark && lone
    : /^-?\d{1,3}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+|\1\d{3})$/.exec(text)?.[1];
  const plain = (thousands ? text.replaceAll(thousands, '') : text).replace(',', '.');
  return /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
}
