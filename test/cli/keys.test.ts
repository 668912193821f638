import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { useCli } from '../support/cli.js';

const environment = {};
const cli = useCli(environment);
afterEach(() => delete environment.STORYGRAPH_KEY);

it('makes keys, serves with them, and keeps them out of the file and the log', async () => {
  const path = join(cli.folder, 'keys.yaml');
  const author = (await cli.run('key', 'author', '--write')).stdout.trim();
  writeFileSync(path, `# Ours\n${readFileSync(path, 'utf8')}`);
  const site = (
    await cli.run('key', 'site', '--story', 'novel', '--last-chapter', '3')
  ).stdout.trim();
  const server = await cli.serve('--keys', 'keys.yaml', '--log-level', 'debug');
  const ACCESS = '{ access { canWrite lastChapter } }';

  expect((await cli.run('query', ACCESS, '--url', server.url)).stdout).toContain('UNAUTHENTICATED');
  expect(await cli.query(ACCESS)).toEqual({ access: { canWrite: true, lastChapter: null } });
  environment.STORYGRAPH_KEY = site;
  expect(await cli.query(ACCESS, '--url', server.url)).toEqual({
    access: { canWrite: false, lastChapter: 3 },
  });

  server.child.kill();
  await server.exited;
  const lines = server.stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines.flatMap(({ caller }) => caller ?? [])).toEqual(['owner', 'site']);
  const file = readFileSync(path, 'utf8');
  expect(file).toContain('# Ours');
  for (const key of [author, site]) expect(file + server.stderr + server.stdout).not.toContain(key);
});

it('keeps the comments of a key file whose keys are all commented out', async () => {
  const path = join(cli.folder, 'keys.yaml');
  writeFileSync(path, '# Off until May:\n# - name: site\n');
  expect((await cli.run('key', 'author')).code).toBe(0);
  const file = readFileSync(path, 'utf8');
  expect(file).toContain('# Off until May:\n# - name: site\n');
  expect(file).toMatch(/^- name: author$/m);
});

it('names what is wrong with a key file, without quoting it', async () => {
  writeFileSync(join(cli.folder, 'keys.yaml'), '- name: a\n  key: "a-secret-0123456789\n');
  const { code, stderr } = await cli.run('serve', '--keys', 'keys.yaml');
  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining('keys.yaml is not a list of API keys'),
  ]);
  expect(stderr).not.toContain('a-secret');
});
