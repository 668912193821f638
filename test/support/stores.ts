import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import neo4j from 'neo4j-driver';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { Neo4jStore } from '../../src/store/neo4j/neo4j-store.js';
import { newStoryId, startApi } from './api.js';
import { describeWithNeo4j, neo4jConnection } from './neo4j.js';

export const openNeo4j = () => Neo4jStore.open(neo4jConnection);

/** Runs a suite on each real store. `open` reaches the same data each time it is called. */
export function describeEachStore(suite) {
  describeEmbedded(suite);
  describeWithNeo4j('on Neo4j', () => suite(openNeo4j));
}

function describeEmbedded(suite) {
  describe('on the embedded store', () => {
    let folder;
    beforeAll(() => (folder = mkdtempSync(join(tmpdir(), 'storygraph-'))));
    suite(async () => new EmbeddedStore(join(folder, 'storygraph.db')));
    afterAll(() => rmSync(folder, { recursive: true }));
  });
}

/** One service for a suite, with a new story for each test. */
export function useApi(open, options = () => ({})) {
  let current;
  beforeAll(async () => (current = await startApi(await open(), options())));
  beforeEach(() => (current.story = newStoryId()));
  afterAll(() => current.close());
  return new Proxy(
    {},
    { get: (_, name) => current[name], set: (_, name, value) => Reflect.set(current, name, value) },
  );
}

export const describeApi = (suite) => describeEachStore((open) => suite(useApi(open)));

/** For rules that are derived from the ledger, which no store has a part in. */
export const describeRules = (suite) => describeEmbedded((open) => suite(useApi(open)));

/** Runs Cypher as a user of Neo4j Browser would. */
export function useCypher() {
  let driver;
  beforeAll(() => {
    const { uri, username, password } = neo4jConnection;
    driver = neo4j.driver(uri, neo4j.auth.basic(username, password), {
      disableLosslessIntegers: true,
    });
  });
  afterAll(() => driver.close());
  const run = async (cypher, parameters = {}) =>
    (await driver.executeQuery(cypher, parameters)).records.map((record) => record.toObject());
  const plan = async (cypher, parameters) =>
    (await driver.executeQuery(`EXPLAIN ${cypher}`, parameters)).summary.plan;
  return Object.assign(run, { plan });
}
