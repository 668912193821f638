import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { filesIn, isCurrent, licensesOf } from './bundles.js';

const OUT = 'dist/clients/web';
const LICENSES = `${OUT}/LICENSES.txt`;

const FOR_BROWSERS = {
  minify: true,
  target: ['chrome123', 'firefox120', 'safari17.5'],
  loader: { '.woff2': 'file' },
  assetNames: '[name]',
};

/** A bundled copy of the error class would fail the command's `instanceof`. */
const SHARED_ERRORS = {
  name: 'shared-errors',
  setup: (build) =>
    build.onResolve({ filter: /\/domain\/errors\.js$/ }, () => ({
      path: '../../../domain/errors.js',
      external: true,
    })),
};

/** Bundles the explorer, the report's writer and the report's styles. */
export async function buildWeb() {
  const sources = filesIn('src').filter((file) => !file.endsWith('.d.ts') && /\.\w+$/.test(file));
  if (isCurrent(LICENSES, sources)) return;
  rmSync(OUT, { recursive: true, force: true });
  const { build } = await import('esbuild');
  const bundle = async (options) =>
    Object.keys(
      (await build({ bundle: true, format: 'esm', metafile: true, ...options })).metafile.inputs,
    );
  const [explorer, writer, styles] = await Promise.all([
    bundle({
      ...FOR_BROWSERS,
      entryPoints: ['src/clients/web/explorer/main.tsx', 'src/clients/web/explorer/main.css'],
      outdir: `${OUT}/explorer/assets`,
    }),
    bundle({
      entryPoints: ['src/clients/web/report/build-report.ts'],
      outdir: `${OUT}/report`,
      platform: 'node',
      target: 'node20',
      external: ['graphql'],
      plugins: [SHARED_ERRORS],
    }),
    bundle({
      ...FOR_BROWSERS,
      entryPoints: ['src/clients/web/report/report.css'],
      outdir: `${OUT}/report/assets`,
    }),
  ]);
  copyFileSync('src/clients/web/explorer/index.html', `${OUT}/explorer/index.html`);
  copyFileSync('src/clients/web/explorer/icon.svg', `${OUT}/explorer/assets/icon.svg`);
  // A report hands its font on, and the font's licence has to go with it.
  writeFileSync(`${OUT}/report/assets/font-license.txt`, licensesOf(styles));
  writeFileSync(LICENSES, licensesOf([...explorer, ...writer]));
}
