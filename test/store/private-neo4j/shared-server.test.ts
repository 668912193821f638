import neo4j from 'neo4j-driver';
import { describeWithNeo4j, neo4jConnection } from '../../support/neo4j.js';

it('hides real databases and paid accounts from the tests', () => {
  expect(Object.keys(process.env).filter((name) => /^(NEO4J|OPENAI)_/.test(name))).toEqual([]);
});

describeWithNeo4j('the server that a test run shares', () => {
  it('answers Cypher', async () => {
    const { uri, username, password } = neo4jConnection;
    const driver = neo4j.driver(uri, neo4j.auth.basic(username, password));
    const { records } = await driver
      .executeQuery('RETURN toUpper("ready") AS word')
      .finally(() => driver.close());
    expect(records[0].get('word')).toBe('READY');
  });
});
