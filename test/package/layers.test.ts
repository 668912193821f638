import { resolve } from 'node:path';
import { Linter } from 'eslint';
import { layersRule } from '../../scripts/layers.js';

const config = {
  files: ['**/*.ts'],
  plugins: { own: { rules: { layers: layersRule } } },
  rules: { 'own/layers': 'error' },
};

it.each([
  ['api/a.ts', '../domain/b.js', 0],
  ['domain/view/a.ts', '../b.js', 0],
  ['domain/a.ts', '../api/b.js', 1],
  ['domain/a.ts', '../index.js', 1],
  ['search/a.ts', '../reading/b.js', 1],
  ['reading/stages/cast/a.ts', '../../doc/b.js', 0],
  ['reading/stages/cast/a.ts', '../speakers/b.js', 1],
])('finds that %s importing %s makes %i faults', (file, target, faults) => {
  expect(new Linter().verify(`import '${target}';`, config, resolve('src', file))).toHaveLength(
    faults,
  );
});
