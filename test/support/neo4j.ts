import { prepared } from './prepared.js';

/** The one server that every test file of a run shares. */
export const neo4jConnection: { uri: string; username: string; password: string } | null =
  prepared('TEST_NEO4J_CONNECTION');

export const describeWithNeo4j = neo4jConnection ? describe : describe.skip;
