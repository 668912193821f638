import { parsePlotFile } from '../../../src/clients/cli/plot-file/plot-file.js';

const momentOf = (when, top = '') => {
  const { at, revealedIn } = parsePlotFile(
    'plot.yaml',
    `${top}\nactions:\n  - { actor: A, verb: present, ${when} }`,
  ).input.actions[0];
  return { ...at, revealedIn };
};

it.each([
  ['at: Chapter 3', { chapter: 3 }],
  ['chapter: 3', { chapter: 3 }],
  ['at: { day: 2 }', { day: 2 }],
  ['at: day 2 18:00', { day: 2.75 }],
  ['day: 2, time: 6 p.m., chapter: 4', { day: 2.75, revealedIn: 4 }],
  ['at: noon', { day: 0.5 }],
  ['at: 1926-10-01 21:30', { date: '1926-10-01T21:30:00.000Z' }],
  ['date: 1926-10-01, time: 12:05 am', { date: '1926-10-01T00:05:00.000Z' }],
])('reads %s', (when, moment) => {
  expect(momentOf(when)).toEqual(moment);
});

it("puts a bare clock time on the file's date", () => {
  expect(momentOf('at: 21:30', 'date: 1926-10-01')).toEqual({ date: '1926-10-01T21:30:00.000Z' });
});

it('reads JSON and loosely written YAML alike', () => {
  const json = JSON.stringify(
    {
      characters: [{ name: 'No', roles: ['killer', 'ally'] }],
      actions: [
        { actor: 'No', verb: 'ALLIED_WITH', target: 'B', at: { chapter: 1 }, motive: null },
      ],
    },
    null,
    '\t',
  );
  const yaml =
    '```yaml\nCast:\n\tNo:\u00a0killer, ally\nActions:\n\t- Who: No\n\t\tVerb: allied with\n\t\ttarget: B\n\t\tWhen: ch. 1\n```';
  expect(parsePlotFile('plot.yaml', yaml).input).toEqual(parsePlotFile('plot.json', json).input);
});

it.each([
  ['', 'plot.yaml:1: There is no plot here'],
  [
    'actions:\n  - actor: A\n    loction: Hall',
    'plot.yaml:3: Unknown field "loction". Did you mean "location"?',
  ],
  ['actions:\n  - actor: A\n    verb: tickled', 'plot.yaml:3: Unknown verb "tickled"'],
  ['actions:\n  - verb: present', 'plot.yaml:2: "actor" is missing'],
  ['actions:\n  - { actor: A, verb: present, at: 3 }', 'plot.yaml:2: Cannot tell when "3" is'],
  ['actions:\n  - { actor: A, verb: present, at: 01/02/1926 }', 'Cannot tell when "01/02/1926" is'],
  ['actions:\n  - { actor: A, verb: present, at: 25:00 }', 'not a time of day'],
  [
    'actions:\n  - { actor: A, verb: present, at: day 1 }\n  - { actor: A, verb: present, at: 9:00 }',
    'plot.yaml:3: The file mixes numbered days with times without a day',
  ],
  ['actions:\n  - [oops\n', /^plot\.yaml:\d: /],
])('names the line of what is wrong in %j', (text, message) => {
  expect(() => parsePlotFile('plot.yaml', text)).toThrow(message);
});
