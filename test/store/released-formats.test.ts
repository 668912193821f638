// Each fixture is a store as that format wrote it, with the answers that it gave. Never regenerate one.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { startApi } from '../support/api.js';
import { useSandbox } from '../support/sandbox.js';

const sandbox = useSandbox();

const rounded = (data) =>
  JSON.parse(
    JSON.stringify(data, (_, value) =>
      typeof value === 'number' ? Number(value.toFixed(9)) : value,
    ),
  );

it.each([1])('opens a store of format %i whole', async (format) => {
  const [fixture, file] = [
    `test/store/fixtures/format-${format}`,
    join(sandbox.folder(), 'storygraph.db'),
  ];
  copyFileSync(`${fixture}.db`, file);
  const api = await startApi(new EmbeddedStore(file));
  sandbox.defer(() => api.close());
  const { query, answers } = JSON.parse(readFileSync(`${fixture}.json`, 'utf8'));
  for (const { asOf, data } of answers)
    expect(rounded(await api.ask(query, { asOf }))).toEqual(rounded(data));
});
