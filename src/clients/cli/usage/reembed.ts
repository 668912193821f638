import type { ReembedOptions } from '../commands/reembed.js';
import type { Command } from './command.js';

export function addReembed(program: Command): void {
  program
    .command('reembed')
    .description('embed stories again, with the configured model')
    .option('--story <id>', 'only this story')
    .examples('reembed --embeddings openai --embedding-model text-embedding-3-small')
    .action(async (options: ReembedOptions) =>
      (await import('../commands/reembed.js')).reembed(options),
    );
}
