import { Option } from 'commander';
import type { Command } from './command.js';
import { parseAsOf } from './story-options.js';

export function addReport(program: Command): void {
  program
    .command('report')
    .description('write a story out as a site that opens from disk, or as a story bible')
    .option('--story <id>', 'which story (default: the only one)')
    .option('--out <dir>', 'the folder to write to', 'report')
    .option(
      '--as-of <moment>',
      'leave out all after this chapter; in a story without chapters, a day ("day 30") or a date',
      parseAsOf,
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
