import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { rounded } from '../support/measure.js';
import { megabytesOf, sampledWhile } from '../support/memory.js';
import { environmentFor, MAIN } from '../support/service.js';

export async function memory({ places, novel, report }) {
  const command = spawn(
    process.execPath,
    [MAIN, 'read', novel, '--data', join(places.embedded.folder, 'novel')],
    {
      stdio: 'ignore',
      env: environmentFor(),
    },
  );
  const samples = await sampledWhile(() => megabytesOf(command.pid), 200, once(command, 'close'));
  if (command.exitCode !== 0) throw new Error(`Reading ${novel} failed.`);
  report(
    'Reading and embedding the novel: peak memory of all processes',
    `${rounded(Math.max(...samples.map(({ all }) => all)))} MB`,
  );
}
