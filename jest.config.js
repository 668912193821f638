import { availableParallelism } from 'node:os';

export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  // Runs the files in plain Node, so that a worker loads the server once and not for each of them.
  runner: 'jest-light-runner/child-process',
  setupFiles: ['<rootDir>/test/support/load-typescript.js'],
  globalSetup: '<rootDir>/test/support/global-setup.js',
  globalTeardown: '<rootDir>/test/support/global-teardown.js',
  testSequencer: '<rootDir>/test/support/slow-first.js',
  transform: {},
  // Many tests wait for a server, so there is work for more workers than cores.
  maxWorkers: availableParallelism() + 1,
};
