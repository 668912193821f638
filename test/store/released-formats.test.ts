// Each fixture is a store as that format wrote it, with the answers that it gave. Never regenerate one.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import neo4j from 'neo4j-driver';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { Neo4jStore } from '../../src/store/neo4j/neo4j-store.js';
import { startPrivateNeo4j } from '../../src/store/neo4j/private/private-neo4j.js';
import { exported, entriesOf, imported } from '../exchange/files.js';
import { startApi } from '../support/api.js';
import { describeWithLauncher } from '../support/neo4j-launcher.js';
import { useSandbox } from '../support/sandbox.js';

const sandbox = useSandbox();
const FORMATS = [1];
const pathOf = (format, extension) => `test/store/fixtures/format-${format}.${extension}`;
const textOf = (format, extension) => readFileSync(pathOf(format, extension), 'utf8');

const rounded = (data) =>
  JSON.parse(
    JSON.stringify(data, (_, value) =>
      typeof value === 'number' ? Number(value.toFixed(9)) : value,
    ),
  );

async function serve(store) {
  const api = Object.assign(await startApi(store), { story: 'old' });
  sandbox.defer(() => api.close());
  return api;
}

/** `pending` passages wait for vectors, which format 1 did not make. Any more would be lost ones. */
async function expectWhole(api, format, pending = 2) {
  const { query, answers } = JSON.parse(textOf(format, 'json'));
  for (const { asOf, data } of answers) {
    // The ids of format 1 did not name their story.
    const answer = JSON.stringify(await api.ask(query, { asOf })).replaceAll('@story:old', '');
    const expected = JSON.stringify(data).replace(
      '"pendingEmbeddings":0',
      `"pendingEmbeddings":${pending}`,
    );
    expect(rounded(JSON.parse(answer))).toEqual(rounded(JSON.parse(expected)));
  }
  expect(entriesOf(await exported(api))).toEqual(entriesOf(textOf(format, 'jsonl')));
}

it.each(FORMATS)('opens an embedded store of format %i whole', async (format) => {
  const file = join(sandbox.folder(), 'storygraph.db');
  copyFileSync(pathOf(format, 'db'), file);
  const api = await serve(new EmbeddedStore(file));
  await expectWhole(api, format);
  const listed = () =>
    api.ask('{ stories { nodes { key title counts { characters interactions } } } }');
  const loaded = await listed();
  await api.service.resume();
  expect([await api.service.store.outdated(), await listed()]).toEqual([[], loaded]);
});

it.each(FORMATS)('imports an export of format %i whole', async (format) => {
  const api = await serve(new EmbeddedStore(':memory:'));
  await imported(api, { a: textOf(format, 'jsonl') });
  await api.embedded();
  await expectWhole(api, format, 0);
});

// A database has one format, so this takes a server of its own.
describeWithLauncher('on Neo4j', () => {
  it.each(FORMATS)(
    'opens a database of format %i whole, and keeps it through a clean-up',
    async (format) => {
      const server = await startPrivateNeo4j({
        home: sandbox.folder(),
        preferredPorts: { bolt: 0, http: 0 },
      });
      sandbox.defer(server.stop);
      const driver = neo4j.driver(server.uri, neo4j.auth.basic(server.username, server.password));
      sandbox.defer(() => driver.close());
      const cypher = async (text) =>
        (await driver.executeQuery(text)).records.map((record) => record.toObject());
      for (const statement of textOf(format, 'cypher').trim().split(/;$/m).slice(0, -1))
        await cypher(statement);

      const api = await serve(await Neo4jStore.open(server));
      await expectWhole(api, format);
      await api.service.resume();
      await api.embedded();
      expect(
        (await api.ask('{ stories { nodes { key verification { findingCount } } } }')).stories
          .nodes,
      ).toEqual(['feud', 'old'].map((key) => ({ key, verification: { findingCount: 0 } })));
      expect(
        await cypher(
          'MATCH ({name: "Mara"})-[edge:has_relationship_with {story: "feud"}]->() RETURN edge.strength AS strength',
        ),
      ).toEqual([{ strength: 0.8 }]);

      api.story = 'empty';
      await api.mutate('configureStory', {});
      api.story = 'new';
      await api.record({});
      await api.service.store.jobs.add(
        { id: 'kept', story: 'new', status: 'DONE', state: {} },
        Buffer.from('a'),
      );
      await cypher('MATCH (n) WHERE NOT (n)--() DELETE n');
      const restarted = await serve(await Neo4jStore.open(server));
      expect((await restarted.service.store.list({ first: 9 })).stories).toMatchObject(
        ['empty', 'feud', 'new', 'old'].map((story) => ({
          story,
          summary: { title: expect.any(String) },
        })),
      );
      expect(await restarted.service.store.jobs.get('kept')).toBeDefined();
      expect(await restarted.service.store.outdated()).toEqual([]);
      await expectWhole(restarted, format, 0);
      restarted.story = 'new';
      expect(await restarted.pair('label')).toEqual({ label: 'Secret Alliance' });
    },
  );
});
