import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { useCli } from '../../support/cli.js';

const cli = useCli();

function check(framed) {
  const plot = `murder:\n  killer: James Butler\n  victim: Victor Ashford\n  at: 9:30 pm\n  location: the study\n  framed suspect: ${framed}\n`;
  writeFileSync(join(cli.folder, 'plot.yaml'), plot.replaceAll('\n', '\r\n'));
  return cli.run('check', 'plot.yaml');
}

it('passes a sound plot, with its warnings and what it skipped, and stores nothing', async () => {
  const { code, stdout } = await check('Margaret Ashford');
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(
      /^plot.yaml:6: warning: [^]*0 errors, 3 warnings[^]*Skipped.*WITNESS_ABSENT/,
    ),
  ]);
  expect(await cli.query('{ stories { totalCount } }')).toEqual({ stories: { totalCount: 0 } });
});

it('fails a killer who is the framed suspect, at the line that says so', async () => {
  const { code, stdout } = await check('James Butler');
  expect([code, stdout]).toEqual([
    1,
    expect.stringContaining(
      'plot.yaml:6: error: James Butler is both the killer and the framed suspect.',
    ),
  ]);
});

it('passes the example, as a file and as a story', async () => {
  await cli.serve('--example');
  for (const args of [[resolve('examples/mystery/plot.yaml')], ['--story', 'example']]) {
    expect(await cli.run('check', ...args)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^0 errors, 0 warnings/),
    });
  }
  expect(await cli.run('check', '--story', 'other')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('There is no story "other"'),
  });
});

it('reads a date in words, and warns of a part of a name that made someone new', async () => {
  const at = (actor, place) =>
    `  - { actor: ${actor}, verb: present, at: "2 May 1901, 9 pm", location: ${place} }\n`;
  writeFileSync(
    join(cli.folder, 'plot.yaml'),
    `characters: [Mara Vale]\nactions:\n${at('Mara Vale', 'quay')}${at('Mara Vale', 'inn')}${at('Mara', 'inn')}`,
  );
  const { stdout } = await cli.run('check', 'plot.yaml');
  expect(stdout).toMatch(/1901-05-02.*TWO_PLACES_AT_ONCE/);
  expect(stdout).toContain(
    'plot.yaml:5: warning: "Mara" is a new character. Did you mean "Mara Vale"?',
  );
});
