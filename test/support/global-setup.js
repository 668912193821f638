import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { selectedFiles } from './selected-files.js';

/** Each is prepared only when a selected test imports its module, which reads its variable. */
const PREREQUISITES = [
  { name: 'Neo4j', module: 'neo4j.ts', variable: 'TEST_NEO4J_CONNECTION', prepare: prepareNeo4j },
  {
    name: 'the Neo4j launcher',
    module: 'neo4j-launcher.ts',
    variable: 'TEST_NEO4J_LAUNCHER',
    prepare: prepareLauncher,
  },
  {
    name: 'the embedding model',
    module: 'model.ts',
    variable: 'TEST_MODEL',
    prepare: prepareModel,
  },
];

export default async function setUp(config) {
  // These may name a real database or a paid account.
  for (const name of Object.keys(process.env)) {
    if (/^(NEO4J|OPENAI)_/.test(name)) delete process.env[name];
  }
  // These servers live too briefly to repay Java's optimising compiler, or its check of each class.
  process.env.JAVA_TOOL_OPTIONS = [
    '-XX:TieredStopAtLevel=1 -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote',
    // Without that compiler, the cache of compiled code would shrink until Neo4j overflowed it.
    '-XX:ReservedCodeCacheSize=240m',
    process.env.JAVA_TOOL_OPTIONS ?? '',
  ].join(' ');

  const run = (globalThis.storyGraphTestRun = { skipped: [], cleanUps: [] });
  const files = selectedFiles(config);
  for (const { name, module, variable, prepare } of PREREQUISITES) {
    delete process.env[variable];
    if (!files.has(join(config.rootDir, 'test', 'support', module))) continue;
    try {
      process.env[variable] = JSON.stringify(await prepare(run.cleanUps));
    } catch (error) {
      process.env[variable] = 'null';
      run.skipped.push(`The tests that need ${name} DID NOT RUN.\n${error.message}`);
    }
  }
}

const onProgress = (message) => console.error(`\n${message}`);

function requireNeo4jOn() {
  if (process.env.STORYGRAPH_TEST_NEO4J === 'off') throw new Error('STORYGRAPH_TEST_NEO4J is off.');
}

async function prepareNeo4j(cleanUps) {
  requireNeo4jOn();
  const {
    STORYGRAPH_TEST_NEO4J_URI: uri,
    STORYGRAPH_TEST_NEO4J_USERNAME: username = 'neo4j',
    STORYGRAPH_TEST_NEO4J_PASSWORD: password = '',
  } = process.env;
  if (uri) return { uri, username, password };

  const { startPrivateNeo4j } = await import('../../dist/store/neo4j/private/private-neo4j.js');
  const home = await mkdtemp(join(tmpdir(), 'storygraph-test-neo4j-'));
  cleanUps.unshift(() => rm(home, { recursive: true, force: true }));
  const server = await startPrivateNeo4j({
    home,
    onProgress,
    preferredPorts: { bolt: 0, http: 0 },
    // As an empty database fills, Neo4j would plan each statement again every ten seconds.
    settings: 'dbms.cypher.min_replan_interval=1h',
  });
  cleanUps.unshift(server.stop);
  const connection = { uri: server.uri, username: server.username, password: server.password };
  // A cold server's first queries take seconds, which no one test should have to allow for.
  const { Neo4jStore } = await import('../../dist/store/neo4j/neo4j-store.js');
  await (await Neo4jStore.open(connection)).close();
  return connection;
}

async function prepareLauncher() {
  requireNeo4jOn();
  const { findJava } = await import('../../dist/store/neo4j/private/java.js');
  const { fetchJars } = await import('../../dist/store/neo4j/private/jars.js');
  await findJava();
  await fetchJars(onProgress);
  return true;
}

async function prepareModel() {
  const { createEmbedder } = await import('../../dist/search/embedding/create-embedder.js');
  const embedder = createEmbedder({});
  await embedder.embed(['ready']).finally(() => embedder.close());
  return true;
}
