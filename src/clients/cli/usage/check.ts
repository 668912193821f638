import type { Command } from './command.js';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('find the holes in a plot; exits with 1 on an error')
    .argument('[file]', 'a plot in YAML or JSON')
    .option('--story <id>', 'a stored story to check, or to lay the file over')
    .option('--json', 'print the problems as JSON')
    .examples('check plot.yaml', 'check --story novel')
    .runs(() => import('../commands/check.js'), 'check');
}
