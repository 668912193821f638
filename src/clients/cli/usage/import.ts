import type { Command } from './command.js';

export function addImport(program: Command): void {
  program
    .command('import')
    .description('restore an export, or add interactions, edges and nodes from CSV or JSON')
    .argument('<files...>', 'one export, or any tables')
    .option('--story <id>', "default: the export's own, else from the first file's name")
    .option('--dry-run', 'check everything, and store nothing')
    .examples(
      'import novel.jsonl --store neo4j',
      'import interactions.csv --story novel',
      'import edges.csv nodes.csv --story network',
    )
    .runs(() => import('../commands/import.js'), 'importStory');
}
