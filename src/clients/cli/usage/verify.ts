import type { Command } from './command.js';
import { jsonOption } from './story-options.js';

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description("recheck every quote, and Neo4j's graph; exits with 1 if anything is wrong")
    .option('--story <id>', 'default: all')
    .option('--repair', "first rebuild from the ledger whatever is wrong in Neo4j's graph")
    .addOption(jsonOption())
    .examples('verify', 'verify --story novel --store neo4j --repair')
    .runs(() => import('../commands/verify.js'), 'verify');
}
