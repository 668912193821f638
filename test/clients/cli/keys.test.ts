import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../../support/api.js';
import { useCli } from '../../support/cli.js';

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

it('follows the key file while it serves, and lets no key in while the file is malformed', async () => {
  const path = join(cli.folder, 'keys.yaml');
  const [old, added] = ['old', 'added'].map((name) => ({ name, key: `${name}-0123456789abcdef` }));
  writeFileSync(path, JSON.stringify([old]));
  const server = await cli.serve('--keys', 'keys.yaml');
  const statusOf = async ({ key }) =>
    (await fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${key}` } })).status;
  const statuses = () => Promise.all([old, added].map(statusOf));
  expect(await statuses()).toEqual([200, 401]);

  writeFileSync(path, JSON.stringify([added]));
  await eventually(async () => expect(await statuses()).toEqual([401, 200]));
  writeFileSync(path, '[');
  await eventually(async () => expect(await statuses()).toEqual([401, 401]));
  expect(server.stderr).toContain('No API key works');
  expect(await cli.query('{ access { canWrite } }')).toEqual({ access: { canWrite: true } });
});
