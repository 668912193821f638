import type { Command } from 'commander';
import type { QueryOptions } from '../commands/query.js';
import { examples } from './examples.js';

export function addQuery(program: Command): void {
  program
    .command('query')
    .description('run a GraphQL operation and print the response as JSON')
    .argument('<graphql>', 'the operation, or - for standard input')
    .option('--variables <json>', 'its variables')
    .addHelpText('after', examples("query '{ stories { nodes { key title } } }'"))
    .action(async (operation: string, options: QueryOptions) =>
      (await import('../commands/query.js')).query(operation, options),
    );
}
