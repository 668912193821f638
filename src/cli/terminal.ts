import type { CommonOptions } from './common-options.js';
import { DEFAULT_DATA_FOLDER } from '../runtime/options.js';

/** A book's text must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, ' ');
}

export function print(text = ''): void {
  console.log(printable(text));
}

/** Columns, indented and aligned. */
export function table(rows: readonly (readonly string[])[]): string {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  return rows
    .map((row) =>
      `  ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')}`.trimEnd(),
    )
    .join('\n');
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function signed(strength: number): string {
  return `${strength < 0 ? '' : '+'}${strength.toFixed(2)}`;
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
