import { spawnSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../../src/platform/package-path.js';

test('piped progress prints a line only when it differs from the last', () => {
  const script = `
    import { endProgress, showProgress } from '${pathToFileURL(packagePath('dist/clients/cli/progress.js'))}';
    showProgress('Reading', 0, 2, 'chapters');
    showProgress('Embedding', 0, 4, 'passages');
    showProgress('Embedding', 4, 4, 'passages');
    endProgress();`;
  const { stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script]);
  expect(String(stderr).replace(/[█░]+ /g, '')).toBe(
    'Reading 0/2 chapters\nEmbedding 0/4 passages\nEmbedding 4/4 passages\n',
  );
});
