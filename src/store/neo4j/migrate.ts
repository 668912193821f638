import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Neo4jError } from 'neo4j-driver';
import { packagePath } from '../../platform/package-path.js';
import { storeTooNew } from '../store.js';
import { type Connection } from './connection.js';
import { statement } from './statements.js';

/**
 * Runs a statement again for as long as it returns a row, which lets one work in batches.
 * `IF NOT EXISTS` still fails when another instance creates the same thing at that moment.
 */
export async function changeSchema(
  connection: Connection,
  cypher: string,
  parameters?: Record<string, unknown>,
): Promise<void> {
  try {
    while ((await connection.run(cypher, parameters)).length > 0);
  } catch (error) {
    if (!(error instanceof Neo4jError && error.code.endsWith('AlreadyExists'))) throw error;
  }
}

/** Every statement of a migration can be repeated, so that a crash or a race does no harm. */
export async function migrate(connection: Connection): Promise<void> {
  const folder = packagePath('cypher/migrations');
  const files = (await readdir(folder)).filter((file) => file.endsWith('.cypher')).sort();
  const [stored] = await connection.run<{ format: number }>(statement('read-format'));
  const format = stored?.format ?? 0;
  if (format > files.length) throw storeTooNew(format, files.length);
  for (const file of files.slice(format)) {
    const script = await readFile(join(folder, file), 'utf8');
    for (const cypher of script.split(/;\s*$/m))
      if (cypher.trim()) await changeSchema(connection, cypher);
    await connection.run(statement('record-migration'), { number: BigInt(parseInt(file, 10)) });
  }
}
