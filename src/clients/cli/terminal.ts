import { DEFAULT_DATA_FOLDER } from '../../app/options.js';
import type { CommonOptions } from './common-options.js';

/** A book's text must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, ' ');
}

export function print(text: string): void {
  console.log(printable(text));
}

/** JSON escapes most control characters by itself, and these are the rest. */
export function printJson(value: unknown): void {
  const escape = (control: string) => `\\u00${control.charCodeAt(0).toString(16)}`;
  console.log(JSON.stringify(value, null, 2).replace(/[\x7f-\x9f]/g, escape));
}

const MAX_LINE = 100;

/** Indented, and broken at spaces for a terminal. A pipe gets one line, which suits `grep`. */
export function wrapped(text: string, indent: number): string {
  const margin = ' '.repeat(indent);
  if (!process.stdout.isTTY) return margin + text;
  const width = Math.max(20, Math.min(process.stdout.columns || MAX_LINE, MAX_LINE) - indent - 1);
  const lines = text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, 'gu')) ?? [];
  return lines.map((line) => margin + line).join('\n');
}

/** Columns, indented and aligned. */
export function table(rows: readonly (readonly string[])[]): string {
  const widthOf = (column: number) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0);
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  return rows
    .map((row) =>
      `  ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')}`.trimEnd(),
    )
    .join('\n');
}

function shellWord(word: string): string {
  return /^[\w./:@=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A command to copy, which reaches the same store as this one. */
export function commandLine({ data, store, url }: CommonOptions, ...words: string[]): string {
  const place = url
    ? ['--url', url]
    : [
        ...(data === DEFAULT_DATA_FOLDER ? [] : ['--data', data]),
        ...(store ? ['--store', store] : []),
      ];
  const program = process.env.npm_command ? 'npx storygraph' : 'storygraph';
  return [program, ...[...words, ...place].map(shellWord)].join(' ');
}
