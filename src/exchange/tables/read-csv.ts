import { CsvError, type Info, parse } from 'csv-parse/sync';
import { restored } from '../formulas.js';
import { contentOf, formOf } from './columns.js';
import { edgesOfMatrix } from './read-matrix.js';
import { type Row, type Table, unreadable } from './table.js';

const SEPARATORS = [',', ';', '\t', '|'];
/** How far down titles and notes may push the header. */
const MAX_PREAMBLE_LINES = 50;
const MAX_COLUMNS = 1_000;
const LENIENT = { relax_column_count: true, relax_quotes: true, record_delimiter: '\n' };

interface Header {
  /** From 0. */
  readonly index: number;
  readonly delimiter: string;
  readonly headings: readonly string[];
  readonly holds: Table['holds'];
}

function headingsOf(line: string, delimiter: string): string[] {
  try {
    return (parse(line, { ...LENIENT, delimiter })[0] ?? []).map((cell) => restored(cell).trim());
  } catch {
    return [];
  }
}

function findHeader(lines: readonly string[]): Header | undefined {
  const declared = /^"?sep=(.)/i.exec(lines[0] ?? '')?.[1];
  const candidates = lines.flatMap((line, index) =>
    (declared ? [declared] : SEPARATORS)
      .map((delimiter) => ({ index, delimiter, headings: headingsOf(line, delimiter) }))
      .sort((a, b) => b.headings.length - a.headings.length)
      .flatMap((candidate) => {
        const holds = candidate.headings.length <= MAX_COLUMNS && contentOf(candidate.headings);
        return holds ? { ...candidate, holds } : [];
      }),
  );
  return candidates.find(({ holds }) => holds === 'interactions') ?? candidates[0];
}

function rowOf({ headings }: Header, record: readonly string[], line: number): Row | [] {
  const texts = record.map((cell) => restored(cell.trim()));
  // Files that were joined repeat their header.
  if (texts.every((text, index) => text === (headings[index] ?? ''))) return [];
  const cells = texts.flatMap((text, index) =>
    text && headings[index] ? [[headings[index], text] as const] : [],
  );
  if (texts.slice(headings.length).some(Boolean)) {
    const flaw = `The row has ${texts.length} cells, and the header ${headings.length}. Put a cell that holds the separator in double quotes.`;
    return { line, cells, flaw };
  }
  return cells.length > 0 ? { line, cells } : [];
}

function matrixIn(text: string, [first = '', second = '']: readonly string[]): Table | undefined {
  for (const delimiter of SEPARATORS) {
    const [name, ...cells] = headingsOf(second, delimiter);
    if (!name || cells.length < 2 || !headingsOf(first, delimiter).includes(name)) continue;
    const records = text.split('\n').filter((line) => line.trim());
    const edges = edgesOfMatrix(records.map((line) => headingsOf(line, delimiter)));
    if (edges) return { ...edges, separator: delimiter };
  }
  return undefined;
}

/** `text` has only line feeds. */
export function readCsv(filename: string, text: string): Table {
  const lines = text.split('\n', MAX_PREAMBLE_LINES);
  const matrix = matrixIn(text, lines);
  if (matrix) return matrix;
  const header = findHeader(lines);
  if (!header) {
    throw unreadable(
      filename,
      undefined,
      'No header was found. Interactions and edges need the columns Source and Target, and nodes need Id or Name.',
    );
  }
  const { index, delimiter, headings, holds } = header;
  const forms = headings.map(formOf);
  const twice = headings.find((_, at) => forms[at] && forms.indexOf(forms[at]) < at);
  if (twice) throw unreadable(filename, index + 1, `There are two columns "${twice}".`);

  const body = text.slice(lines.slice(0, index + 1).join('\n').length + 1);
  const rows: Row[] = [];
  let line = index + 2;
  const take = (record: string[], { lines: linesRead }: Info) => {
    rows.push(...[rowOf(header, record, line)].flat());
    line = index + 2 + linesRead;
    return null;
  };
  try {
    parse(body, { ...LENIENT, delimiter, ltrim: true, on_record: take });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const isUnclosed = error.code === 'CSV_QUOTE_NOT_CLOSED';
    throw unreadable(
      filename,
      line,
      isUnclosed ? 'A double quote is never closed.' : error.message,
    );
  }
  return { holds, rows, separator: delimiter };
}
