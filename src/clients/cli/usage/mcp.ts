import type { Command } from './command.js';

export function addMcp(program: Command): void {
  program
    .command('mcp')
    .description('serve an agent over the Model Context Protocol, on standard input and output')
    .option('--story <id>', 'the story of a call that names none (default: the only one)')
    .option('--read-only', 'offer no tool that writes')
    .examples(
      'mcp --data ~/stories --story campaign',
      'mcp --url http://127.0.0.1:4000 --read-only',
    )
    .runs(() => import('../commands/mcp.js'), 'mcp');
}
