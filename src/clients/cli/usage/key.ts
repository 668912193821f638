import { Option } from 'commander';
import { MAX_CHAPTER } from '../../../domain/time.js';
import type { Command } from './command.js';
import { collect, wholeNumber } from './parsers.js';

export function addKey(program: Command): void {
  program
    .command('key')
    .description('make an API key, print it once, and add its hash to the key file')
    .argument('<name>', 'what logs call it')
    .addOption(
      new Option('--keys <file>', 'the key file').env('STORYGRAPH_KEYS').default('keys.yaml'),
    )
    .option('--write', 'let it write (default: read-only)')
    .option('--story <id>', 'only this story (repeatable)', collect)
    .addOption(
      new Option('--last-chapter <number>', 'show nothing from a later chapter')
        .argParser(wholeNumber(0, MAX_CHAPTER))
        .conflicts('write'),
    )
    .examples('key author --write', 'key website --story novel --last-chapter 12')
    .runs(() => import('../commands/key.js'), 'key');
}
