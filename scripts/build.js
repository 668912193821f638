import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildWeb } from './build-web.js';
import { isCurrent, licensesOf } from './bundles.js';

const BUNDLE_SOURCE = 'src/platform/transformers.ts';
const BUNDLE = 'dist/platform/transformers.js';
const LICENSES = 'transformers.LICENSE.txt';
const BANNER = `// Bundles @xenova/transformers without its image and browser code. See ${LICENSES}.`;
const CMAPS = 'dist/cmaps';
const COMMAND = 'dist/cli/main.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
await import('./write-schema-types.js');
compile();
if (!bundleIsCurrent()) await bundleTransformers();
if (!existsSync(CMAPS)) cpSync('node_modules/pdfjs-dist/cmaps', CMAPS, { recursive: true });
await buildWeb();
if (existsSync(COMMAND)) chmodSync(COMMAND, 0o755);

function compile() {
  const tsc = join(
    dirname(createRequire(import.meta.url).resolve('@typescript/native/package.json')),
    'bin/tsc',
  );
  const { status } = spawnSync(process.execPath, [tsc], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

/** The bundle takes the place of tsc's output, which tsc may have written again. */
function bundleIsCurrent() {
  if (!existsSync(BUNDLE) || !readFileSync(BUNDLE, 'utf8').startsWith(BANNER)) return false;
  return isCurrent(BUNDLE, [BUNDLE_SOURCE]);
}

/** The library's dependency sharp downloads a binary on install, and only images need it. */
async function bundleTransformers() {
  const { build } = await import('esbuild');
  const { metafile } = await build({
    entryPoints: [BUNDLE_SOURCE],
    outfile: BUNDLE,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    external: ['onnxruntime-node'],
    banner: { js: BANNER },
    metafile: true,
    plugins: [replaceWithEmptyModules(/^(sharp|onnxruntime-web)$/)],
  });
  writeFileSync(`dist/platform/${LICENSES}`, licensesOf(Object.keys(metafile.inputs)));
}

function replaceWithEmptyModules(filter) {
  return {
    name: 'empty',
    setup(build) {
      build.onResolve({ filter }, ({ path }) => ({ path, namespace: 'empty' }));
      build.onLoad({ filter, namespace: 'empty' }, () => ({ contents: 'export default {};' }));
    },
  };
}
