import { readLocally } from './read-now.js';
import { read } from './read.js';

const PEOPLE = `
  “Good morning,” said Nora. She sat down.
  “Good morning,” said Edwin. He sat down too.`;
const tiesIn = (text) => read([PEOPLE, text]).ties('Edwin', 'Nora');

describe('the many ways of stating a tie', () => {
  it.each([
    ['Edwin was the only son of Nora.', 'CHILD'],
    ["Edwin was the youngest of Nora's sons.", 'CHILD'],
    ["Nora's son, a tall boy named Edwin, came in.", 'CHILD'],
    ['Nora gave birth to Edwin in May.', 'CHILD'],
    ['Nora came with her kid brother Edwin.', 'SIBLING'],
    ["Edwin, Nora's brother and only friend, came late.", 'SIBLING'],
    ['Edwin and Nora ran home to their mother.', 'SIBLING'],
    ['Edwin and Nora got married in June.', 'SPOUSE'],
    ['Edwin made Nora his wife.', 'SPOUSE'],
    ['Edwin wrote to Nora all winter. They were married in June.', 'SPOUSE'],
    ["Edwin was Nora's mother's brother.", 'AUNT_OR_UNCLE'],
    ["Edwin was Nora's sister's husband.", 'IN_LAW'],
    ['Nora was dating Edwin.', 'LOVER'],
    ['Nora met her childhood friend Edwin.', 'FRIEND'],
    ["Edwin was Nora's sworn enemy.", 'ENEMY'],
    ['Edwin kept house for Nora.', 'EMPLOYEE'],
    ["Edwin was Nora's business partner.", 'COLLEAGUE'],
    ["Edwin was Nora's piano teacher.", 'MENTOR'],
    ['Nora had been brought up by Edwin.', 'GUARDIAN'],
    ["Edwin was Nora's foster father.", 'GUARDIAN'],
  ])('reads %j as %s', (text, tie) => {
    expect(tiesIn(text)[0]).toBe(tie);
  });

  it.each([
    'Edwin and Nora never got married.',
    'Edwin would have made Nora his wife.',
    "Edwin married Nora's maid.",
    'Edwin showed Nora his cousins. They were married in June.',
    'A friendship between Edwin and Nora was impossible.',
    'Edwin raised Nora from the floor.',
    'Edwin took Nora for his wife, in the dark, and begged her pardon.',
  ])('makes no tie of %j', (text) => {
    expect(tiesIn(text)).toEqual(['ACQUAINTANCE']);
  });
});

describe('households', () => {
  const SUPPER = `
    “Sit down,” said Mr. Pell. Mrs. Pell brought the soup.
    “It is cold,” said Mrs. Pell. Mr. Pell said nothing.`;

  it('infers that a Mr. and a Mrs. of one name who are found together are married', () => {
    const claim = read(SUPPER)
      .between('Mr. Pell', 'Mrs. Pell')
      .find(({ tie }) => tie === 'SPOUSE');
    expect(claim.basis).toBe('INFERRED');
    expect(claim.chain).toHaveLength(2);
  });

  it('prefers what the book says of them', () => {
    const { ties } = read([SUPPER, 'Mrs. Pell was the mother of Mr. Pell.']);
    expect(ties('Mrs. Pell', 'Mr. Pell')).toContain('PARENT');
    expect(ties('Mrs. Pell', 'Mr. Pell')).not.toContain('SPOUSE');
  });

  it('gives a servant to the one whom she keeps deferring to', () => {
    const exchange = '“Yes, Miss Nora,” said Greta.\n“Then light the fire, Greta,” said Nora.';
    const { ties } = read([PEOPLE, 'Greta, the housemaid, came in.', exchange, exchange, exchange]);
    expect(ties('Greta', 'Nora')[0]).toBe('EMPLOYEE');
  });

  it('does not take for a father a man whom the child keeps calling by name', () => {
    const { ties } = read(`
      “Papa, I am cold,” said Nora.
      “Come to the fire,” said Mr. Oakes.
      “Thank you, Mr. Oakes,” said Nora.
      “It is nothing,” said Mr. Oakes.
      “You are kind, Mr. Oakes,” said Nora.
      “Not at all,” said Mr. Oakes.
      “Good night, Mr. Oakes,” said Nora.`);
    expect(ties('Mr. Oakes', 'Nora')).not.toContain('PARENT');
  });
});

it('infers a courtship that is told at length and never stated', () => {
  const { between } = read([
    PEOPLE,
    'The talk of the village was Edwin, Nora and the wedding.',
    'Nora wore the engagement ring, and Edwin blushed.',
    'Edwin spoke of marriage, and Nora listened.',
    'Nora chose the wedding cake with Edwin.',
    'Edwin walked Nora home like a lover.',
  ]);
  const claim = between('Edwin', 'Nora').find(({ tie }) => tie === 'LOVER');
  expect(claim.basis).toBe('INFERRED');
  expect(claim.chain).toHaveLength(3);
});

it('reads servants of a family and shared descriptions in a cast list', () => {
  const list = [
    'CHARACTERS',
    'ARTHUR PELL.',
    'CLARA PELL, his wife.',
    'GRETA, servant at the Pells.',
    'JUDGE OAKES.',
    'NILS and PETRA, children of Oakes.',
  ];
  const lines = ['ARTHUR', 'CLARA', 'GRETA', 'OAKES', 'NILS', 'PETRA'].map(
    (name) => `${name}.\nIt is a cold day.`,
  );
  const { cast, claims } = readLocally(
    [list, Array(5).fill(lines).flat()].map((paragraphs, number) => ({
      number,
      title: '',
      text: paragraphs.join('\n\n'),
    })),
  );
  const nameOf = (id) => cast.find((one) => one.id === id).names[0].name;
  expect(
    claims.map(({ source, tie, target }) => `${nameOf(source)} ${tie} ${nameOf(target)}`),
  ).toEqual(
    expect.arrayContaining([
      'Greta EMPLOYEE Arthur Pell',
      'Greta EMPLOYEE Clara Pell',
      'Nils CHILD Judge Oakes',
      'Petra CHILD Judge Oakes',
    ]),
  );
});

it('lets a cast list say who bears a shared name, and leaves out the introduction’s people', () => {
  const front = [
    'It was first played by Miss Marion Vale, whom Dr. Hartley praised. Dr. Hartley wrote of Miss Vale for years, and Dr. Hartley said that Miss Vale smiled, and Dr. Hartley and Dr. Hartley alone knew why.',
    'CHARACTERS',
    'ARTHUR PELL.',
    'CLARA PELL, his wife.',
    'MISS AUGUSTA PELL, his aunt.',
  ];
  const lines = [
    'ARTHUR.\nIt is a cold day.',
    'MISS PELL.\nSo it is.',
    'CLARA.\nI am warm enough.',
    'ARTHUR.\nThey all ask after Mrs. Pell.',
  ];
  const { cast } = readLocally(
    [front, Array(8).fill(lines).flat()].map((paragraphs, number) => ({
      number,
      title: '',
      text: paragraphs.join('\n\n'),
    })),
  );
  expect(cast.map(({ names }) => names.map(({ name }) => name).sort()).sort()).toEqual([
    ['Arthur', 'Arthur Pell'],
    ['Clara', 'Clara Pell', 'Mrs. Pell'],
    ['Miss Augusta Pell', 'Miss Pell'],
  ]);
});
