import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { useCli } from '../support/cli.js';

const cli = useCli();
const node = async (...args) => (await promisify(execFile)(process.execPath, args)).stdout;

it('plays a Roman session in which an ally sways a neutral senator', async () => {
  const { url } = await cli.serve();
  expect(await node('examples/senate/session.js', `${url}/graphql`)).toMatch(
    /Crassus stays neutral[^]*Crassus supports land reform, swayed by their ally Caesar/,
  );
});

it('plays a tavern whose keeper knows the thief only once he is told', async () => {
  const { url } = await cli.serve();
  const [, ...briefings] = (await node('examples/tavern/evening.js', `${url}/graphql`)).split(
    '===',
  );
  expect(briefings.map((text) => text.includes('Wren steals'))).toEqual([false, true, true]);
  expect(briefings[0]).toContain('Bram is warm towards them');
  expect(briefings[2]).toContain('Bram is cold towards them');
});

it('loads Voteview files, twice to no effect, and finds the parties', async () => {
  const write = (name, ...rows) =>
    writeFileSync(join(cli.folder, `S1_${name}.csv`), rows.join('\n'));
  write(
    'members',
    'chamber,icpsr,party_code,state_abbrev,bioname',
    'President,9,200,USA,P',
    ...[100, 100, 200, 200].map((party, icpsr) => `Senate,${icpsr},${party},VT,"M${icpsr}, A."`),
  );
  write(
    'rollcalls',
    'congress,rollnumber,date,vote_question,vote_desc',
    '1,1,1790-01-04,On Passage,',
  );
  write(
    'votes',
    'rollnumber,icpsr,cast_code',
    '1,9.0,1.0',
    '1,0.0,1.0',
    '1,1.0,1.0',
    '1,2.0,6.0',
    '1,3.0,6.0',
  );
  const { url } = await cli.serve();
  const load = () => node('examples/voteview/load.js', cli.folder, '--url', `${url}/graphql`);
  await load();
  expect(await load()).toMatch(/4 members and 1 votes[^]*Democrat[^]*Republican/);
  expect(
    await cli.query(
      '{ story(id: "voteview") { title events { totalCount } factions { members { key } } } }',
    ),
  ).toMatchObject({
    story: {
      title: 'The Senate in Congress 1',
      events: { totalCount: 1 },
      factions: { length: 2 },
    },
  });
});
