import { readLocally } from './read-now.js';
import { read } from './read.js';

describe('the cast of a very short text', () => {
  it.each([
    ['Anna loved Thomas.', ['Anna', 'Thomas']],
    ['“Go,” said Kaelen. “Never,” said Zorvath.', ['Kaelen', 'Zorvath']],
    ['Zorvath betrayed Ilyndra in Saltby.', ['Ilyndra', 'Zorvath']],
    ['Ilyndra is the sister of Zorvath.', ['Ilyndra', 'Zorvath']],
    ['Ilyndra texted Eve.', ['Eve', 'Ilyndra']],
    [
      '"Hello," said Noor. Sami arrived at ten. Sami dropped into a chair. He had been dating Kwame Mensah since January.',
      ['Kwame Mensah', 'Noor', 'Sami'],
    ],
    [
      '"Read it," said Ysolde. Lord Tavish of Emberfall bowed to Ysolde.',
      ['Lord Tavish', 'Ysolde'],
    ],
    [
      '"Careful," said Odile. Then Seok Min-ho smiled, and Odile thanked Min-ho.',
      ['Odile', 'Seok Min-ho'],
    ],
    ['Anna loved Lisbon. She flew to Florence in June.', ['Anna']],
  ])('is found in: %s', (text, names) => {
    expect(read(text).names).toEqual(names);
  });
});

describe('names that belong together', () => {
  const visit = (meeting = '') =>
    `Captain Orlock came up the lane. Captain Orlock raised his hat. Captain Orlock waited.
     Hugh sat down. Hugh smiled. Hugh took his tea. ${meeting}
     ${'The rain fell all day.\n'.repeat(30)}`;

  it('keeps a rank and a given name apart if they meet', () => {
    expect(read(Array(5).fill(visit('Hugh and Captain Orlock left.'))).cast).toHaveLength(2);
  });

  it('keeps them apart if both are everywhere', () => {
    expect(
      read(Array(5).fill(visit().replaceAll('The rain fell all day.\n', ''))).cast,
    ).toHaveLength(2);
  });

  it('joins a title and a family name that comes first', () => {
    const { names } = read(
      'Professor Phạm Văn Đức rose. "Sit," said Anna. Professor Phạm sat down.',
    );
    expect(names).toHaveLength(2);
  });

  it('keeps two of one family apart, though they never meet', () => {
    const { member } = read([
      'Hesper Dunnage lit the stove. "Come in, Hesper," said Anna. Hesper smiled.',
      'Anna had once known Maud Dunnage.',
    ]);
    expect(member('Maud Dunnage').id).not.toBe(member('Hesper').id);
  });

  it('joins both forms of a married name, from the chapter that uses them', () => {
    const { names, member } = read([
      'Judith Pell smiled. She had waited long. Judith Pell married Hugh Garland.',
      'Judith Garland walked home. Mrs. Garland smiled.',
    ]);
    expect(names).toEqual(['Hugh Garland', 'Judith Pell']);
    expect(member('Judith Pell').names).toContainEqual({ name: 'Judith Garland', revealedIn: 2 });
  });

  it.each([
    'Judith, whom everyone called Bunny, opened the door.',
    'Judith, or Bunny, as she was always called, opened the door.',
    '“Everyone calls me Bunny,” said Judith.',
  ])('joins a pet name that the book explains: %s', (line) => {
    const { member } = read(`${line}\nBunny laughed. Judith smiled. Judith waited.`);
    expect(member('Bunny').sameAs).toEqual({ id: member('Judith').id, revealedIn: 1 });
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

describe('people who go by a description', () => {
  const crossing =
    `“Is it far?” asked Nora.\n“Far enough,” said the ferryman, and he spat.\n`.repeat(3);

  it('takes in one who speaks and is never named', () => {
    const { names, between } = read(crossing);
    expect(names).toEqual(['Nora', 'The ferryman']);
    expect(between('Nora', 'The ferryman')).not.toEqual([]);
  });

  it('does not add one whom the book names', () => {
    expect(read(`Oswin, the ferryman, smiled.\n${crossing}`).names).toEqual(['Nora', 'Oswin']);
  });
});

describe('the writer of a letter', () => {
  const body = 'I have been ill all week. I hate Mr. Oakes.';
  const reply = 'Nora Pell smiled. Judith Thorne laughed. Nora waited.';

  it.each([
    ['a heading of two names', `Nora Pell to Judith Thorne\n${body}`],
    ['its signature', `${body}\nYour loving friend,\nNora Pell.`],
  ])('is known by %s', (_, letter) => {
    const { from, names } = read([letter, reply]);
    expect(names).not.toContain('The narrator');
    expect(from('Nora Pell', 'Mr. Oakes').some(({ attitude }) => attitude < 3)).toBe(true);
  });
});

it.each([
  [
    'a courtesy title before a given name',
    ['Nora Pell', 'Madam Nora'],
    'Nora Pell sat down. She sighed.\n“Rest, Madam Nora,” said Edwin.\n“I will,” said Nora.\n“Good night, Madam Nora,” said Edwin.',
  ],
  [
    'a title in dialect',
    ['Edwin', 'Mester Edwin'],
    '“Come in, Mester Edwin,” said Nora.\n“Thank you,” said Edwin. He sat down.',
  ],
  [
    'a name cut short',
    ['Barnaby Pell', 'Barney Pell'],
    '“Well?” said Barnaby Pell. He sat down.\n“Nothing,” said Nora.\nBarney Pell laughed. He stood up.',
  ],
])('joins %s to its bearer', (_, [name, other], text) => {
  const { member } = read(text);
  expect(member(other)).toBeDefined();
  expect(member(other)).toBe(member(name));
});

it('leaves the partners of a firm out of the cast', () => {
  const { names } = read(
    '“Who sold it?” asked Nora.\n“Mitchell & Co. sold it, and Mitchell & Co. wrote to say so,” said Edwin.',
  );
  expect(names).toEqual(['Edwin', 'Nora']);
});
