import { exec } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { loadExample } from '../../src/clients/cli/load-example.js';
import { ERROR_CODES } from '../../src/index.js';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { startApi } from '../support/api.js';
import { useCli } from '../support/cli.js';
import { describeWithModel } from '../support/model.js';

const textOf = (path) => readFileSync(path, 'utf8');
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`);
const blocksOf = (path, language) =>
  [...textOf(path).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(
    ([, code]) => code,
  );
const PAGES = ['README.md', ...filesIn('docs').filter((path) => path.endsWith('.md'))];

it.each([
  ...filesIn('examples/queries').map((path) => [path, [textOf(path)]]),
  ...PAGES.map((path) => [path, blocksOf(path, 'graphql')]).filter(
    ([, operations]) => operations.length > 0,
  ),
])('answers the operations of %s', async (_, operations) => {
  const api = await startApi(new EmbeddedStore(':memory:'));
  await loadExample(api.send);
  for (const operation of operations) {
    const answer = JSON.stringify(await api.ask(operation));
    expect(answer).not.toMatch(
      /"userErrors":\[\{|"(story|character|relationship)":null|"nodes":\[\]/,
    );
  }
  await api.close();
});

it('lists every error code in the catalogue, and no other', () => {
  const listed = [...textOf('docs/reference/errors.md').matchAll(/^\| `([A-Z_]+)`/gm)].map(
    ([, code]) => code,
  );
  expect(listed.sort()).toEqual([...ERROR_CODES].sort());
});

it('links every page from the README', () => {
  expect(PAGES.slice(1).filter((path) => !textOf('README.md').includes(`(${path})`))).toEqual([]);
});

it('links only to files that exist', () => {
  const targets = PAGES.flatMap((path) =>
    [...textOf(path).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, to]) => join(dirname(path), to)),
  );
  expect(targets).toContain('docs/code.md');
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

describeWithModel("the README's curl commands", () => {
  const cli = useCli();

  it('ingest a relationship, then find it by meaning, with the output shown', async () => {
    const { url } = await cli.serve();
    const answers = [];
    for (const command of blocksOf('README.md', 'sh').filter((code) => code.startsWith('curl'))) {
      answers.push(
        JSON.parse((await promisify(exec)(command.replace('http://127.0.0.1:4000', url))).stdout),
      );
    }
    expect(answers).toEqual([
      { data: { ingest: { userErrors: [] } } },
      JSON.parse(blocksOf('README.md', 'json')[0]),
    ]);
  });
});
