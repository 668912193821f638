import { StoryGraphError } from '../../domain/errors.js';
import { openTextFile } from '../../domain/files/text-file.js';
import type { ImportFile } from '../import-file.js';
import { Cells } from './cells.js';
import { interactionColumn, subjectColumn } from './columns.js';
import { interactionRow } from './interaction-row.js';
import { readCsv } from './read-csv.js';
import { readJson } from './read-json.js';
import { type Place, problemAt, type Sheet } from './sheet.js';
import { type Spelling, spellingOf } from './spelling.js';
import { subjectRow } from './subject-row.js';
import { type Row, type Table, unreadable } from './table.js';

async function textOf(file: ImportFile): Promise<{ text: string; notices: string[] }> {
  try {
    return await openTextFile(file);
  } catch (error) {
    if (!(error instanceof StoryGraphError) || error.code !== 'UNSUPPORTED_BOOK') throw error;
    throw unreadable(file.filename, undefined, 'This is not text. Save it as CSV or JSON.');
  }
}

/** Without the Ctrl-Z with which DOS ends a file, or the fence of what was copied from a chat. */
function plain(saved: string): string {
  const text = saved.replace(/\r\n?/g, '\n').replace(/\cZ$/, '');
  return text.startsWith('```') ? text.replace(/^```\w*$/gm, '') : text;
}

function addRow(sheet: Sheet, table: Table & Spelling, row: Row, place: Place): void {
  if (row.flaw) throw new StoryGraphError('INVALID_INPUT', row.flaw);
  if (table.holds === 'subjects') {
    sheet.subjects.push({ ...subjectRow(new Cells(row, subjectColumn, table), table.kind), place });
    return;
  }
  const cells = new Cells(row, interactionColumn, table);
  sheet.interactions.push({ ...interactionRow(cells, place.filename, table.isUndirected), place });
  const fate = cells.text('context') === undefined ? 'kept in the context' : 'left out';
  for (const [heading] of cells.others)
    sheet.notices.add(`${place.filename}: The column "${heading}" is unknown, and was ${fate}.`);
}

/** Adds a file's rows to the sheet. Throws for a file that has none to add. */
export async function readTables(sheet: Sheet, file: ImportFile, index: number): Promise<void> {
  const { filename } = file;
  const decoded = await textOf(file);
  for (const notice of decoded.notices) sheet.notices.add(notice);
  const text = plain(decoded.text);
  if (!text.trim()) throw unreadable(filename, undefined, 'The file is empty.');
  const isJson = /\.(?:jsonl?|ndjson)$/i.test(filename) || /^\s*(?:\{|\[\s*[{\]])/.test(text);
  const tables = isJson ? readJson(filename, text) : [readCsv(filename, text)];
  if (tables.every(({ rows }) => rows.length === 0))
    throw unreadable(filename, undefined, 'There are no rows to import.');
  for (const table of tables.map((read) => ({ ...read, ...spellingOf(read) }))) {
    for (const row of table.rows) {
      const place = { file: index, filename, line: row.line };
      try {
        addRow(sheet, table, row, place);
      } catch (error) {
        if (!(error instanceof StoryGraphError)) throw error;
        sheet.problems.push(problemAt(place, error));
      }
    }
  }
}
