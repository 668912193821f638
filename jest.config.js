import { availableParallelism } from 'node:os';

export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  globalSetup: '<rootDir>/test/support/global-setup.js',
  globalTeardown: '<rootDir>/test/support/global-teardown.js',
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': [
      'ts-jest',
      { useESM: true, tsconfig: { module: 'ESNext', moduleResolution: 'Bundler', rootDir: '.' } },
    ],
  },
  testTimeout: 120_000,
  // Jest's default is a single worker on two cores.
  maxWorkers: Math.max(2, availableParallelism() - 1),
  // A worker keeps the modules of every file that it has run.
  workerIdleMemoryLimit: '700MB',
};
