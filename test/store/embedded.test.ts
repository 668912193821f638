import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { startApi } from '../support/api.js';

let folder, file;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'storygraph-'));
  file = join(folder, 'storygraph.db');
});
afterEach(() => rmSync(folder, { recursive: true }));

const onDisk = () =>
  readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'latin1'))
    .join('');

it('leaves no byte of a purged interaction or a deleted story on disk', async () => {
  const api = await startApi(new EmbeddedStore(file));
  const [key] = await api.record({ label: 'Hidden Shame' }, {});
  expect(onDisk()).toContain('Hidden Shame');
  await api.mutate('purgeInteraction', { interaction: key });
  expect(onDisk().includes('Hidden Shame')).toBe(false);
  await api.mutate('deleteStory', {});
  expect(onDisk().includes('Secret Alliance')).toBe(false);
  await api.close();
});

it('refuses a newer format untouched', () => {
  const database = new DatabaseSync(file);
  database.exec('PRAGMA user_version = 99');
  database.close();
  const before = onDisk();
  expect(() => new EmbeddedStore(file)).toThrow('has format 99');
  expect(onDisk()).toBe(before);
});

it('names a file that is not a store', () => {
  writeFileSync(file, 'Not a database, though long enough to be taken for one.'.repeat(9));
  expect(() => new EmbeddedStore(file)).toThrow(/storygraph\.db: file is not a database/);
});
