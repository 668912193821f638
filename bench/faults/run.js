// Crashes the service and its store in several ways, and fails if a write is lost, doubled or half made.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { startNeo4j } from '../support/neo4j.js';
import {
  environmentFor,
  inScratchFolder,
  MAIN,
  WITHOUT_MODEL,
  withService,
} from '../support/service.js';
import { crowdOnOnePair } from './crowd.js';
import { killDuringWork } from './kills.js';
import { diskFull, neo4jDown } from './outages.js';

const { values: options, positionals } = parseArgs({
  options: { rounds: { type: 'string', default: '50' }, unshared: { type: 'boolean' } },
  allowPositionals: true,
});

const report = (store, what, figures) => console.log(`${store}: ${what}`, JSON.stringify(figures));

async function run(store, folder) {
  const neo4j = store === 'neo4j' ? await startNeo4j(join(folder, 'neo4j')) : undefined;
  const place = { folder, neo4j };
  const ballast = join(folder, 'ballast');
  try {
    report(store, 'kill -9', await killDuringWork(place, { rounds: Number(options.rounds) }));
    report(store, '32 writers on one pair', await crowdOnOnePair(place, { writesEach: 25 }));
    if (neo4j)
      report(
        store,
        'Neo4j killed',
        await withService(place, (service) =>
          neo4jDown(service, { begin: neo4j.kill, end: neo4j.restart }),
        ),
      );
    const filling = {
      begin: () => spawnSync('dd', ['if=/dev/zero', `of=${ballast}`, 'bs=1M']),
      async end() {
        rmSync(ballast);
        // Neo4j stops its database when it cannot write, until it is restarted.
        await neo4j?.restart();
      },
    };
    report(store, 'a full disk', await diskFull(place, filling));
    const verify = [MAIN, 'verify', '--data', folder, ...WITHOUT_MODEL];
    const lines = String(execFileSync(process.execPath, verify, { env: environmentFor(neo4j) }));
    report(store, 'storygraph verify', { soundStories: lines.match(/: 0 problems/g).length });
  } finally {
    await neo4j?.stop();
  }
}

if (!options.unshared) {
  // In a namespace of its own, any user of Linux may mount a small disk to fill.
  const again = [
    '--map-root-user',
    '--mount',
    process.execPath,
    ...process.argv.slice(1),
    '--unshared',
  ];
  const { status, error } = spawnSync('unshare', again, { stdio: 'inherit' });
  if (error) throw new Error('This needs Linux, with unshare.', { cause: error });
  process.exit(status);
}

for (const store of positionals.length > 0 ? positionals : ['embedded', 'neo4j']) {
  await inScratchFolder(async (parent) => {
    const folder = join(parent, 'disk');
    mkdirSync(folder);
    execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=2g', 'none', folder]);
    await run(store, folder).finally(() => execFileSync('umount', ['--lazy', folder]));
  });
}
