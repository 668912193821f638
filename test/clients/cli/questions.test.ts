import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadExample } from '../../../src/clients/cli/load-example.js';
import { buildProgram } from '../../../src/clients/cli/program.js';
import { EmbeddedStore } from '../../../src/store/embedded/embedded-store.js';
import { interaction, startApi } from '../../support/api.js';
import { useCli } from '../../support/cli.js';

const cli = useCli();
let [api, url] = [];
beforeAll(async () => {
  api = await startApi(new EmbeddedStore(':memory:'));
  url = await api.app.listen({ host: '127.0.0.1', port: 0 });
  await loadExample(api.send);
  api.story = 'mill';
  await api.record(
    {
      source: 'Mara Vale',
      attitude: 5,
      tie: 'FRIEND',
      evidence: { quote: 'She\nsmiled.', chapter: 1 },
    },
    {
      source: 'Mara Vale',
      attitude: 1,
      label: 'Sold \x1b[2JOut',
      evidence: { quote: 'Ten coins.', chapter: 2 },
    },
    { source: 'Ode Vale', label: 'Lends a Boat', evidence: { quote: 'Take it.', chapter: 2 } },
  );
  const interactions = Array.from({ length: 501 }, (_, day) => interaction({ at: { day } }));
  await api.ingest({ story: 'long', interactions });
});
afterAll(() => api.close());

const run = (...words) => cli.run(...words, '--url', url);
const ofMill = async (...words) => {
  const { stdout, stderr } = await run(...words, '--story', 'mill');
  return stdout + stderr;
};

it('lists the stories', async () => {
  expect((await run('stories')).stdout).toMatch(
    /^ {2}Story +Title +Chapters +Characters +Interactions +Events\n.*\n.*\n {2}mill +mill +2 +3 +3 +0\n$/,
  );
});

it('tells a history with its quotes, and no control character', async () => {
  expect(await ofMill('history', 'mara', 'Tobin')).toBe(`Mara Vale and Tobin: 2 interactions

  chapter 1  Mara Vale → Tobin  Secret Alliance (friend)  close
      “She smiled.” (chapter 1, unverified)

  chapter 2  Mara Vale → Tobin  Sold  [2JOut              hostile
      “Ten coins.” (chapter 2, unverified)
`);
});

it('escapes the control characters that JSON allows, in query and check', async () => {
  const name = 'Ode\x9b2J';
  writeFileSync(
    join(cli.folder, 'plot.json'),
    JSON.stringify({ characters: { [name]: 'killer' } }),
  );
  const asked = await run(
    'query',
    `{ tryPlot(input: { characters: [{ name: "${name}" }] }) { story { characters { nodes { name } } } } }`,
  );
  for (const { stdout } of [asked, await run('check', 'plot.json', '--json')]) {
    expect(stdout).toContain('Ode\\u009b2J');
    expect(stdout).not.toContain('\x9b');
  }
});

it('pages through a long history, or takes its end', async () => {
  const days = async (...more) =>
    JSON.parse(
      (await run('history', 'Mara', '--story', 'long', '--json', ...more)).stdout,
    ).interactions.map(({ at }) => at.day);
  expect(await days()).toEqual([...Array(501).keys()]);
  expect(await days('--limit', '2')).toEqual([499, 500]);
});

it('explains a strength, and gives the API’s number as JSON', async () => {
  expect(await ofMill('strength', 'Mara', 'Tobin', '--as-of', '1'))
    .toBe(`Mara Vale and Tobin, at chapter 1:

            Mara Vale → Tobin  Tobin → Mara Vale
  overall   +0.60              +0.00
  personal  +0.60              +0.00
  feeling   close
  ties      friend             friend

How Mara Vale came to it, in 1 step:

  chapter 1  personal  +0.00 → +0.60  Secret Alliance
`);
  const { subject } = JSON.parse(await ofMill('strength', 'Mara', '--as-of', 'day 90', '--json'));
  expect(subject.relationships.nodes).toMatchObject([
    await api.pair('strength', { day: 90 }, 'Mara Vale'),
  ]);
});

it('searches', async () => {
  expect(await ofMill('search', 'lends', 'boat', '--limit', '1')).toMatch(
    /^ {2}chapter 2 {2}Ode Vale → Tobin {2}Lends a Boat\n.*Take it/,
  );
});

it.each([
  [['history', 'Tobyn', '--story', 'mill'], /called "Tobyn". Did you mean "Tobin"\?/],
  [['strength', 'Vale', '--story', 'mill'], /Did you mean "Mara Vale" or "Ode Vale"\?/],
  [['history', 'Ode Vail', '--story', 'mill', '--as-of', '1'], /called "Ode Vail" by then.\n$/],
  [['search', 'x', '--story', 'exampel'], /no story "exampel"/],
  [['history', 'Mara'], /Say which story. The stories are: example, long, mill./],
  [['histroy'], /Did you mean history\?/],
])('helps with %j', async (words, message) => {
  expect(await run(...words)).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
});

it('gives examples in the help of every command', () => {
  for (const command of buildProgram().commands) {
    let help = '';
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toContain(`Examples:\n  storygraph ${command.name()}`);
  }
});

it('deletes a chapter, lists that, and undoes it', async () => {
  const run = (...args) => cli.run(...args, '--story', 'example', '--url', url);
  api.story = 'example';
  expect((await run('delete-chapter', '2')).stdout).toMatch(
    /Deleted chapter 2[^]*Lost evidence[^]*undo/,
  );
  expect((await run('corrections')).stdout).toMatch(/^x_\w+ {2}Deleted chapter 2/);
  expect((await run('undo')).stdout).toMatch(/^Undone: Deleted chapter 2/);
  expect(await api.read('chapterCount')).toEqual({ chapterCount: 6 });
  expect((await run('undo')).stderr).toContain('nothing to undo');
});
