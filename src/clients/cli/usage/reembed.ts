import type { Command } from './command.js';

export function addReembed(program: Command): void {
  program
    .command('reembed')
    .description('embed stories again, with the configured model')
    .option('--story <id>', 'only this story')
    .examples('reembed --embeddings openai --embedding-model text-embedding-3-small')
    .runs(() => import('../commands/reembed.js'), 'reembed');
}
