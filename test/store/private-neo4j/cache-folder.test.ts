import { mkdirSync, readdirSync, utimesSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fillAtomically } from '../../../src/platform/cache-folder.js';
import { useSandbox } from '../../support/sandbox.js';

const sandbox = useSandbox();

it('keeps one of two downloads made at once, and clears what a killed one left', async () => {
  const cache = sandbox.folder();
  mkdirSync(join(cache, '.partial-old'));
  utimesSync(join(cache, '.partial-old'), 0, 0);
  const fill = (name) =>
    fillAtomically(join(cache, 'jars'), (staging) => writeFile(join(staging, name), ''));

  await Promise.all([fill('a'), fill('b')]);
  expect(readdirSync(cache)).toEqual(['jars']);
  expect(readdirSync(join(cache, 'jars'))).toHaveLength(1);
});
