// Follows the README's first screen with an empty cache, so that the model is really downloaded.
import { deepStrictEqual } from 'node:assert';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const blocksOf = (language) =>
  [
    ...readFileSync('README.md', 'utf8').matchAll(
      new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'),
    ),
  ].map(([, code]) => code);

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const [, url] = /(http:\S+)\/graphql/.exec(line) ?? [];
    if (url) return url;
  }
  throw new Error('The service ended before it printed its address.');
}

const folder = mkdtempSync(join(tmpdir(), 'storygraph-'));
const [, ...start] = JSON.parse(readFileSync('package.json', 'utf8')).scripts.start.split(' ');
const server = spawn(process.execPath, [...start, '--port', '0', '--data', join(folder, 'data')], {
  env: { ...process.env, STORYGRAPH_CACHE: join(folder, 'cache') },
  stdio: ['ignore', 'pipe', 'inherit'],
});
const ended = once(server, 'exit');
try {
  const url = await addressOf(server);
  server.stdout.resume();
  const answers = blocksOf('sh')
    .filter((code) => code.startsWith('curl'))
    .map((command) => JSON.parse(execSync(command.replace('http://127.0.0.1:4000', url))));
  deepStrictEqual(answers, [
    { data: { ingest: { userErrors: [] } } },
    JSON.parse(blocksOf('json')[0]),
  ]);
  console.log(`The README's first screen works on Node ${process.version}.`);
} finally {
  server.kill();
  await ended;
  rmSync(folder, { recursive: true });
}
