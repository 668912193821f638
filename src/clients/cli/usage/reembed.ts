import type { Command } from 'commander';
import type { ReembedOptions } from '../commands/reembed.js';
import { examples } from './examples.js';

export function addReembed(program: Command): void {
  program
    .command('reembed')
    .description('embed stories again, with the configured model')
    .option('--story <id>', 'only this story')
    .addHelpText(
      'after',
      examples('reembed --embeddings openai --embedding-model text-embedding-3-small'),
    )
    .action(async (options: ReembedOptions) =>
      (await import('../commands/reembed.js')).reembed(options),
    );
}
