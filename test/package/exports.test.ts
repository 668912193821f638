import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { openStoryGraph } from '../../src/in-process.js';
import { useCli } from '../support/cli.js';

const cli = useCli();
const EXAMPLES = [
  ...readFileSync('docs/guides/programs.md', 'utf8').matchAll(/```js\n(.*?)```/gs),
].map(([, code]) => [/storygraph\/\w+/.exec(code)[0], code]);

it.each(EXAMPLES)("runs the manual's example of %s, with the output shown", async (_, code) => {
  mkdirSync(join(cli.folder, 'node_modules'));
  symlinkSync(resolve('.'), join(cli.folder, 'node_modules/storygraph'), 'junction');
  symlinkSync(
    resolve('node_modules/fastify'),
    join(cli.folder, 'node_modules/fastify'),
    'junction',
  );
  writeFileSync(join(cli.folder, 'example.mjs'), code);
  const { stdout } = await promisify(execFile)(process.execPath, ['example.mjs'], {
    cwd: cli.folder,
  });
  expect(stdout).toBe(`${/\/\/ (.*)/.exec(code)[1]}\n`);
});

it.each(['storygraph', 'storygraph/vocabulary', 'storygraph/strength'])(
  'bundles %s for a browser, with no dependency',
  async (name) => {
    const { metafile } = await build({
      stdin: { contents: `export * from '${name}';`, resolveDir: resolve('.') },
      platform: 'browser',
      bundle: true,
      write: false,
      metafile: true,
    });
    expect(Object.keys(metafile.inputs).filter((path) => !path.startsWith('dist/'))).toEqual([
      '<stdin>',
    ]);
  },
);

it('owns its folder, lets the commands in, and keeps strangers out', async () => {
  const data = join(cli.folder, '.storygraph');
  const graph = await openStoryGraph({ data });
  try {
    await graph.query('mutation { configureStory(input: { story: "mine" }) { story { key } } }');
    await expect(graph.query('{ stories(after: "x") { totalCount } }')).rejects.toMatchObject({
      code: 'INVALID_CURSOR',
    });
    await expect(openStoryGraph({ data })).rejects.toThrow(/in use/);
    expect(JSON.parse((await cli.run('stories', '--json')).stdout)).toMatchObject([
      { key: 'mine' },
    ]);
    const { url } = JSON.parse(readFileSync(join(data, 'owner.json'), 'utf8'));
    expect((await fetch(`${url}?query={stories{totalCount}}`)).status).toBe(401);
  } finally {
    await graph.close();
  }
});

it('loads no model, driver or server for --help', async () => {
  const { metafile } = await build({
    entryPoints: ['dist/cli/main.js'],
    platform: 'node',
    format: 'esm',
    packages: 'external',
    bundle: true,
    write: false,
    metafile: true,
  });
  const loaded = new Set(['dist/cli/main.js']);
  for (const file of loaded) {
    for (const { path, kind } of metafile.inputs[file]?.imports ?? [])
      if (kind === 'import-statement') loaded.add(path);
  }
  expect([...loaded].filter((path) => !/^(dist\/|node:)/.test(path)).sort()).toEqual(['commander']);
});
