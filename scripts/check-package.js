// Installs the packed tarball outside the checkout and reads a book with it. That finds a file left
// out of the package, or a dependency that only developers have.
import { deepStrictEqual, ok } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'storygraph-'));
const run = (program, args, cwd = folder) => execFileSync(program, args, { cwd, encoding: 'utf8' });
const storygraph = (...args) => run(process.execPath, ['node_modules/.bin/storygraph', ...args]);

try {
  run('npm', ['pack', '--silent', '--ignore-scripts', '--pack-destination', folder], '.');
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  run('npm', ['install', '--silent', '--no-audit', '--prefer-offline', `./${tarball}`]);

  storygraph('read', 'node_modules/storygraph/examples/mystery/book.txt', '--story', 'mystery');
  const { story } = JSON.parse(
    storygraph(
      'query',
      '{ story(id: "mystery") { pendingEmbeddings interactions { totalCount } } }',
    ),
  ).data;
  ok(story.interactions.totalCount > 20, 'The book gave too few interactions.');
  deepStrictEqual(story.pendingEmbeddings, 0);
  console.log(`The installed package reads a book on Node ${process.version}.`);
} finally {
  rmSync(folder, { recursive: true });
}
