import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { failureIn, outputOf, run } from './run-program.js';
import type { Installation } from './server-process.js';
import { unavailable } from './unavailable.js';

const OWNER_ONLY = 0o600;
const ADMIN_TIMEOUT_MS = 120_000;

/** The password kept in the home folder. A new home gets one, since any web page can reach HTTP. */
export async function ensurePassword({ home, java, classPath }: Installation): Promise<string> {
  const file = join(home, 'password');
  const kept = existsSync(file) ? (await readFile(file, 'utf8')).trim() : '';
  if (kept) return kept;
  if (existsSync(join(home, 'data', 'databases', 'system'))) {
    throw unavailable(
      `The private Neo4j in ${home} has data but no password. Write the password into ${file}, ` +
        'or move the folder away to start afresh.',
    );
  }

  const password = randomBytes(12).toString('hex');
  // Other users can read a command line, so the password goes through an argument file.
  const argumentFile = 'set-password.args';
  await writeFile(
    join(home, argumentFile),
    `org.neo4j.server.startup.Neo4jAdminCommand dbms set-initial-password ${password}`,
    { mode: OWNER_ONLY },
  );
  try {
    await run(java, ['-cp', classPath, '-XX:TieredStopAtLevel=1', `@${argumentFile}`], {
      cwd: home,
      env: { ...process.env, NEO4J_HOME: home, NEO4J_CONF: join(home, 'conf') },
      timeout: ADMIN_TIMEOUT_MS,
    });
  } catch (error) {
    throw unavailable(`Neo4j could not set its password:\n${failureIn(outputOf(error))}`, error);
  } finally {
    await rm(join(home, argumentFile), { force: true });
  }
  await writeFile(file, `${password}\n`, { mode: OWNER_ONLY });
  return password;
}
