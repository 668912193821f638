import { prepared } from './prepared.js';

/** For tests that start a private Neo4j of their own, and so need Java and the jars. */
export const describeWithLauncher = prepared('TEST_NEO4J_LAUNCHER') ? describe : describe.skip;
