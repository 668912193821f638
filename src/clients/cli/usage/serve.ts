import { Option } from 'commander';
import { addModelOptions } from '../common-options.js';
import type { Command } from './command.js';
import { collect, wholeNumber } from './parsers.js';

export function addServe(program: Command): void {
  const serve = program
    .command('serve')
    .description('serve the explorer, the GraphQL API and its IDE')
    .addOption(
      new Option('--port <number>', '0 for any free one')
        .env('PORT')
        .default(4000)
        .argParser(wholeNumber(0, 65_535)),
    )
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--cors <origin>', 'let pages on this origin call the API (repeatable)', collect)
    .option('--allow-host <name>', 'answer under this host name too (repeatable)', collect)
    .addOption(new Option('--keys <file>', 'admit only these API keys').env('STORYGRAPH_KEYS'))
    .option('--allow-unauthenticated', 'listen beyond loopback, open to all who can reach it')
    .option(
      '--trust-proxy <address>',
      'take callers from its X-Forwarded-For (repeatable)',
      collect,
    )
    .option('--rate-limit <requests>', 'a minute, for each caller', wholeNumber(1, 1e9))
    .addOption(
      new Option('--log-level <level>', 'debug logs each operation')
        .choices(['debug', 'info', 'warn', 'error', 'silent'])
        .env('STORYGRAPH_LOG_LEVEL')
        .default('warn'),
    )
    .option('--example', 'load the example story')
    .examples(
      'serve --example',
      'serve --store neo4j --cors https://example.com',
      'serve --host 0.0.0.0 --keys keys.yaml',
    )
    .runs(() => import('../commands/serve.js'), 'serve');
  addModelOptions(serve);
}
