import type { Command } from './command.js';

export function addQuery(program: Command): void {
  program
    .command('query')
    .description('run a GraphQL operation and print the response as JSON')
    .argument('<graphql>', 'the operation, or - for standard input')
    .option('--variables <json>', 'its variables')
    .examples("query '{ stories { nodes { key title } } }'")
    .runs(() => import('../commands/query.js'), 'query');
}
