import { InvalidArgumentError, Option } from 'commander';
import type { ReportOptions } from '../commands/report.js';
import type { Command } from './command.js';

function parseMoment(text: string): ReportOptions['asOf'] {
  if (/^\d{1,5}$/.test(text)) return { chapter: Number(text) };
  if (/^-?\d{4}-\d\d-\d\d/.test(text)) return { date: text };
  throw new InvalidArgumentError('Give a chapter, such as 12, or a date, such as 2020-01-31.');
}

export function addReport(program: Command): void {
  program
    .command('report')
    .description('write a story out as a site that opens from disk, or as a story bible')
    .option('--story <id>', 'which story (default: the only one)')
    .option('--out <dir>', 'the folder to write to', 'report')
    .option(
      '--as-of <chapter>',
      'leave out all that comes later; a date, in a story without chapters',
      parseMoment,
    )
    .option('--no-text', "leave out the book's full text, and keep the quotes")
    .addOption(
      new Option('--format <format>', 'a site, or one file')
        .choices(['html', 'markdown'])
        .default('html'),
    )
    .examples(
      'report --story novel --out site',
      'report --story novel --as-of 12 --no-text',
      'report --story novel --format markdown',
    )
    .runs(() => import('../commands/report.js'), 'report');
}
