import { Option } from 'commander';
import type { Command } from './command.js';
import { asOfOption, storyOption } from './story-options.js';

export function addExport(program: Command): void {
  program
    .command('export')
    .description('write a story to a file: whole, as a backup, or for Gephi or a spreadsheet')
    .addOption(storyOption())
    .option('--out <file>', 'gzipped if it ends in .gz (default: standard output)')
    .addOption(
      new Option('--format <format>', "default: from the file's name, else jsonl").choices([
        'jsonl',
        'gexf',
        'csv',
        'csv-nodes',
        'csv-edges',
      ]),
    )
    .addOption(asOfOption())
    .examples(
      'export --story novel --out novel.jsonl',
      'export --story novel --out novel.gexf --as-of 12',
      'export --story novel --format csv',
    )
    .runs(() => import('../commands/export.js'), 'exportStory');
}
