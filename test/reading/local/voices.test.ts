import { readLocally } from './read-now.js';
import { read } from './read.js';

const labels = (claims) => claims.filter(({ attitude }) => attitude).map(({ label }) => label);

describe('speech with no tag', () => {
  it('goes to whoever’s turn it is', () => {
    const { from } = read(`
      “You are late,” said Nora.
      “The ferry was slow,” said Edwin.
      “It is always slow.”
      “I know it is.”
      “I hate you.”
      “I am sorry,” said Edwin.`);
    expect(labels(from('Nora', 'Edwin'))).toEqual(['Open hatred']);
  });

  it('changes its "I" inside a story that a character retells', () => {
    const { from, member } = read(`
      “Where did you hear of Mr. Crake?” said Nora.
      “From a sailor,” said Edwin. “He told me, ‘I hate Mr. Crake, and Mr. Crake is my father.’ Then he left.”`);
    expect(member('Mr. Crake')).toBeDefined();
    expect(from('Edwin', 'Mr. Crake').filter(({ basis }) => basis !== 'CO_PRESENCE')).toEqual([]);
    expect(from('Mr. Crake', 'Edwin')).toEqual([]);
  });
});

describe('a first-person narrator', () => {
  it('is a character, named from where the book names them', () => {
    const { member, from } = read([
      'I came to the mill in May. I distrusted Mr. Crake from the first.',
      '“Sit down, Tobias,” said Mr. Crake.\n“I would rather stand,” I said.',
    ]);
    expect(member('Tobias').names).toEqual([
      { name: 'Tobias', revealedIn: 2 },
      { name: 'The narrator', revealedIn: 1 },
    ]);
    expect(from('Tobias', 'Mr. Crake')[0].reasoning).toMatch(/^The narrator distrusts Mr. Crake/);
  });

  it('is a character even if never named', () => {
    const { ties } = read('I went to see my sister Nora. “You look thin,” said Nora.');
    expect(ties('Nora', 'The narrator')[0]).toBe('SIBLING');
  });

  it('changes with the heading of a diary', () => {
    const { from } = read(`
      Nora Pell's Diary
      I walked to the mill today. I admire Mr. Crake. Edwin says that I am wrong.
      Edwin Lisle's Journal
      I saw Nora at the mill. I despise Mr. Crake.`);
    expect(labels(from('Nora', 'Mr. Crake'))).toEqual(['Shows admiration']);
    expect(labels(from('Edwin', 'Mr. Crake'))).toEqual(['Shows contempt']);
  });
});

describe('a present-day manuscript', () => {
  const { names, ties, from } = read(`
    Mum was on the phone when I got in, and Dad was burning the toast. I dropped my bag.
    ‘You’re late, Priya,’ Dad said. ‘Where’ve you been?’
    ‘At Jaz’s,’ I said. ‘It’s only six.’
    Mum hung up and hugged me. My little brother, Kiran, didn’t look up from WhatsApp.
    ‘She’s been with her boyfriend,’ Kiran said.
    ‘Shut up, Kiran,’ I said.
    On Friday my best friend Jaz met me outside Tesco. ‘Priya! I’ve missed you,’ Jaz said.`);

  it('has Mum and Dad in its cast, and no shops or apps', () => {
    expect(names).toEqual(['Dad', 'Jaz', 'Kiran', 'Mum', 'Priya']);
  });

  it('has its family', () => {
    const firstTies = ['Mum', 'Dad', 'Kiran', 'Jaz'].map((name) => ties(name, 'Priya')[0]);
    expect(firstTies).toEqual(['PARENT', 'PARENT', 'SIBLING', 'FRIEND']);
    expect(ties('Mum', 'Kiran')[0]).toBe('PARENT');
  });

  it('has speech in single quotation marks, with apostrophes inside', () => {
    expect(labels(from('Priya', 'Kiran'))).toEqual(['Angry outburst']);
    expect(labels(from('Mum', 'Priya'))).toEqual(['An embrace']);
  });
});

describe('a play', () => {
  const CAST =
    'CHARACTERS\n\nOSWIN HALE, a miller.\nAGNES HALE, his wife.\nPERRIN, son to Oswin.\nDOCTOR LUND.';
  const LINES = [
    ['OSWIN', 'The wheel has stopped again.'],
    ['AGNES', '[Turning away.] Then mend it, and do not wake the house.'],
    ['OSWIN', 'I will mend it when it is light.'],
    ['LUND', 'Good evening to you all.'],
    ['PERRIN', 'I do not trust you, Doctor Lund.'],
    ['LUND', 'That is a pity, at your age.'],
    ['PERRIN', 'So my mother tells me.'],
    ['AGNES', 'Go to bed, both of you.'],
  ];

  it.each([
    ['on the same line', '. '],
    ['before a colon', ': '],
    ['on a line of its own', '.\n'],
    ['in a paragraph of its own', '.\n\n'],
  ])('is read from its cast list and a label %s', (_, separator) => {
    const { cast, claims } = readLocally([
      { number: 0, title: '', text: CAST },
      { number: 1, title: 'Act I', text: LINES.map((line) => line.join(separator)).join('\n\n') },
    ]);
    const name = (id) => cast.find((member) => member.id === id).names[0].name;
    const told = claims.flatMap(({ source, target, tie, label }) =>
      [tie, label].map((what) => `${name(source)}, ${what}, ${name(target)}`),
    );
    expect(cast.map(({ id }) => name(id)).sort()).toEqual([
      'Agnes Hale',
      'Doctor Lund',
      'Oswin Hale',
      'Perrin',
    ]);
    expect(told).toEqual(
      expect.arrayContaining([
        'Agnes Hale, SPOUSE, Oswin Hale',
        'Perrin, CHILD, Oswin Hale',
        'Agnes Hale, PARENT, Perrin',
        'Perrin, Withholds trust, Doctor Lund',
      ]),
    );
  });
});

it('finds the writer in a heading that is set in italics', () => {
  const { from } = read([
    '“Good morning,” said Nora Pell.\n“Good morning,” said Edwin Oakes.',
    `_Edwin Oakes's Diary_
    I walked to the mill, and I was glad of my coat.
    _Letter from Nora Pell._
    I have made up my mind. I hate Edwin Oakes.`,
  ]);
  expect(labels(from('Nora Pell', 'Edwin Oakes'))).toContain('Open hatred');
});

it('keeps a diarist’s claims when her married name is joined to her maiden name', () => {
  const { cast, claims, member } = read([
    '“Good morning,” said Nora Pell. She sat down.\n“Good morning,” said Edwin Oakes. He sat down.',
    'Edwin Oakes married Nora Pell in June.',
    "Nora Oakes's Diary\nI walked to the mill with my basket. I love Edwin Oakes.",
  ]);
  expect(member('Nora Oakes')).toBe(member('Nora Pell'));
  const ids = cast.map(({ id }) => id);
  expect(ids).toEqual(
    expect.arrayContaining(claims.flatMap(({ source, target }) => [source, target])),
  );
  expect(labels(claims)).toContain('Feels love');
});
