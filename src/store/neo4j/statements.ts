import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { packagePath } from '../../platform/package-path.js';

const FOLDER = packagePath('cypher/statements');

const STATEMENTS: Readonly<Record<string, string>> = Object.fromEntries(
  readdirSync(FOLDER).map((file) => [parse(file).name, readFileSync(join(FOLDER, file), 'utf8')]),
);

/** The text of `cypher/statements/<name>.cypher`. */
export function statement(name: string): string {
  return STATEMENTS[name]!;
}
