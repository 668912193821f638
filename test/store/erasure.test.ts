import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { Neo4jStore } from '../../src/store/neo4j/neo4j-store.js';
import { startPrivateNeo4j } from '../../src/store/neo4j/private/private-neo4j.js';
import { startApi } from '../support/api.js';
import { describeWithLauncher } from '../support/neo4j-launcher.js';
import { useSandbox } from '../support/sandbox.js';

const sandbox = useSandbox();
const WORDS = ['KEPT', 'PURGED', 'DELETED'];

async function writeAndErase(store) {
  const api = await startApi(store);
  const say = (word) =>
    api.record({ evidence: { quote: `“It is ${word},” she said, `.repeat(20) } });
  await say('KEPT');
  const [interaction] = await say('PURGED');
  await api.embedded();
  await api.ingest({
    story: 'other',
    chapters: [{ number: 1, text: '“It is DELETED.” '.repeat(999) }],
  });
  await api.mutate('purgeInteraction', { interaction });
  await api.mutate('deleteStory', { story: 'other' });
  await api.close();
}

function wordsIn(folder) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const bytes = Buffer.concat(files.map(({ name }) => readFileSync(join(folder, name))));
  return WORDS.filter((word) => bytes.includes(`is ${word}`));
}

it("leaves no erased text in the embedded store's file", async () => {
  const folder = sandbox.folder();
  await writeAndErase(new EmbeddedStore(join(folder, 'storygraph.db')));
  expect(wordsIn(folder)).toEqual(['KEPT']);
});

describeWithLauncher('on Neo4j', () => {
  it('overwrites erased text in the store files of a quiet database', async () => {
    const home = sandbox.folder();
    const server = await startPrivateNeo4j({ home, preferredPorts: { bolt: 0, http: 0 } });
    sandbox.defer(server.stop);
    await writeAndErase(await Neo4jStore.open(server));
    await server.stop();
    expect(wordsIn(join(home, 'data/databases/neo4j'))).toEqual(['KEPT']);
  });
});
