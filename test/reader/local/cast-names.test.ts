import { readLocally } from '../../../src/reader/local/read-locally.js';
import { read } from './read.js';

describe('the cast of a very short text', () => {
  it.each([
    ['Anna loved Thomas.', ['Anna', 'Thomas']],
    ['“Go,” said Kaelen. “Never,” said Zorvath.', ['Kaelen', 'Zorvath']],
    ['Zorvath betrayed Ilyndra in Saltby.', ['Ilyndra', 'Zorvath']],
    ['Ilyndra is the sister of Zorvath.', ['Ilyndra', 'Zorvath']],
    ['Anna loved Lisbon. She flew to Florence in June.', ['Anna']],
  ])('is found in: %s', (text, names) => {
    expect(read(text).names).toEqual(names);
  });
});

describe('names that belong together', () => {
  const visit = (meeting = '') =>
    `Captain Orlock came up the lane. Captain Orlock raised his hat. Captain Orlock waited.
     Hugh sat down. Hugh smiled. Hugh took his tea. ${meeting}`;

  it('joins a rank and a given name that alternate, from the chapter that makes it clear', () => {
    const { cast, member } = read(Array(5).fill(visit()));
    expect(cast).toHaveLength(1);
    expect(member('Hugh').names).toContainEqual({ name: 'Captain Orlock', revealedIn: 4 });
  });

  it('keeps them apart if they meet', () => {
    expect(read(Array(5).fill(visit('Hugh and Captain Orlock left.'))).cast).toHaveLength(2);
  });

  it('gives a family name to no one member', () => {
    const { cast } = read(
      `${'Mr. Garland smiled. Mrs. Garland nodded.\n'.repeat(8)} It was an old name, the name of Garland.`,
    );
    expect(cast.flatMap(({ names }) => names.map(({ name }) => name)).sort()).toEqual([
      'Mr. Garland',
      'Mrs. Garland',
    ]);
  });

  it('does not make one more person of a title that two bear', () => {
    const { names } = read(
      `${'King Oswin frowned. King Torben smiled.\n'.repeat(5)}${'“Go,” said the King.\n'.repeat(4)}`,
    );
    expect(names).toEqual(['King Oswin', 'King Torben']);
  });
});

describe('the labels of a play', () => {
  const labels = ['JACK', 'SONYA', 'MISS THORNE', 'HALVORSEN', 'NINA'];
  const act = labels.map((label) => `${label}. I will not stay here.\n\n`).join('');
  const list = [
    'CHARACTERS',
    'JOHN GARLAND, a miller',
    'SOFIA LIND (SONYA), a singer',
    'MISS AGATHA THORNE',
    'TORBEN HALVORSEN',
    'NINA, his wife',
  ];
  const { cast } = readLocally([
    { number: 0, title: '', text: list.join('\n\n') },
    { number: 1, title: '', text: `${act.repeat(4)}JACK. Good night, Mrs. Halvorsen.` },
  ]);

  it.each([
    ['Jack', 'John Garland'],
    ['Sonya', 'Sofia Lind'],
    ['Miss Thorne', 'Miss Agatha Thorne'],
    ['Nina', 'Mrs. Halvorsen'],
  ])('joins %s to %s', (label, full) => {
    const names = cast.map((member) => member.names.map(({ name }) => name));
    expect(names).toContainEqual(expect.arrayContaining([label, full]));
  });
});
