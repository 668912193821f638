import { read } from './read.js';

const PEOPLE = `
  “Good morning,” said Nora. She sat down.
  “Good morning,” said Edwin. He sat down too.`;
const tiesIn = (text) => read([PEOPLE, text]).ties('Edwin', 'Nora');

describe('ties that the book states', () => {
  it.each([
    ['Nora came with her brother, Edwin.', 'SIBLING'],
    ['Edwin, the son of Nora, kept the mill.', 'CHILD'],
    ["Edwin was Nora's cousin.", 'COUSIN'],
    ['Nora wrote to her brother-in-law Edwin.', 'IN_LAW'],
    ['Edwin had married Nora in the spring.', 'SPOUSE'],
    ['Nora had adopted Edwin when he was four.', 'WARD'],
    ['Nora rang for her butler, Edwin.', 'EMPLOYEE'],
    ['Edwin and Nora were old friends.', 'FRIEND'],
  ])('reads %j as %s', (text, tie) => {
    expect(tiesIn(text)[0]).toBe(tie);
  });

  it('takes a tie from a form of address', () => {
    const { ties } = read('“Mamma, I am cold,” said Edwin.\n“Come to the fire,” said Mrs. Pell.');
    expect(ties('Edwin', 'Mrs. Pell')[0]).toBe('CHILD');
  });

  it('says whether the narration states a tie or a character does', () => {
    const basisIn = (text) =>
      read([PEOPLE, text]).claims.find(({ tie }) => tie === 'SIBLING').basis;
    expect(basisIn("Edwin was Nora's brother.")).toBe('STATED');
    expect(basisIn('“Edwin is my brother,” said Nora.')).toBe('SAID');
  });
});

describe('words that look like a tie', () => {
  it.each([
    ['a denial', "Edwin was not Nora's brother."],
    ['a wish', '“I wish you were my mother,” said Edwin.\n“So do I,” said Nora.'],
    ['a question', '“Can I call you Aunt?” said Edwin.\n“You cannot,” said Nora.'],
    ['a request by name', '“May I call you Aunt Nora?” said Edwin.\n“Certainly not,” said Nora.'],
    ['a condition', 'If Edwin had married Nora, the mill would have been saved.'],
    ['a comparison', 'Edwin was like a brother to Nora.'],
    ['a brother officer', 'Nora saluted her brother officer Edwin.'],
    ['"my son" to a cabin boy', '“Coil that rope, my son,” said Nora.\n“Aye aye,” said Edwin.'],
    ['a list', 'Nora invited her brother, Edwin, and Mr. Oakes.'],
    ['a call', '“I have seen my brother, Edwin,” said Nora.\n“And how is he?” said Edwin.'],
  ])('makes no kin of %s', (_, text) => {
    expect(tiesIn(text)).toEqual(['ACQUAINTANCE']);
  });

  it('makes nothing of a shared surname alone', () => {
    const { ties } = read(
      '“It is a fine day,” said Nora Pell.\n“So it is, for the time of year,” said Edwin Pell.',
    );
    expect(ties('Edwin Pell', 'Nora Pell')).toEqual(['ACQUAINTANCE']);
  });

  it('does not marry a brother and sister who share a house and a surname', () => {
    const { ties } = read(`
      Edwin Pell and Nora Pell had kept house together for thirty years.
      “Your supper is cold, Edwin,” said Nora. She had scolded her brother since they were small.
      “So it is,” said Edwin. He never argued with his sister.`);
    expect(ties('Edwin', 'Nora')[0]).toBe('SIBLING');
    expect(ties('Edwin', 'Nora')).not.toContain('SPOUSE');
  });
});

describe('inferred ties', () => {
  const FAMILY = [
    'Mrs. Pell called her daughter Nora. “Coming,” said Nora.',
    'It rained all week.',
    'Mrs. Pell wrote to her son Edwin. “At last,” said Edwin.',
  ];

  it('makes siblings of one mother’s children, with a passage for each link', () => {
    const { between, quote } = read(FAMILY);
    const [claim] = between('Nora', 'Edwin');
    expect(claim).toMatchObject({ tie: 'SIBLING', basis: 'INFERRED' });
    expect(claim.reasoning).toMatch(/^No one passage says so/);
    expect(claim.chain.map(({ passage }) => quote(passage)).sort()).toEqual([
      'Mrs. Pell called her daughter Nora.',
      'Mrs. Pell wrote to her son Edwin.',
    ]);
  });

  it('reveals the inference in the last chapter that it rests on', () => {
    const [claim] = read(FAMILY).between('Nora', 'Edwin');
    expect(claim.revealedIn ?? claim.passage.chapter).toBe(3);
  });

  it('keeps the better attested of two ties that cannot both hold', () => {
    const ties = tiesIn(
      "Edwin was Nora's brother. Edwin, Nora's brother, was tall.\nEdwin was Nora's father.",
    );
    expect(ties).toEqual(['SIBLING', 'ACQUAINTANCE']);
  });
});

describe('courtship and enmity', () => {
  it('goes from admirer to lover to spouse', () => {
    const story = [
      PEOPLE,
      'Edwin was in love with Nora.',
      'By autumn Nora loved Edwin.',
      'Edwin married Nora.',
    ];
    const firstTieAt = (chapter) => read(story.slice(0, chapter)).ties('Edwin', 'Nora')[0];
    expect([2, 3, 4].map(firstTieAt)).toEqual(['ADMIRER', 'LOVER', 'SPOUSE']);
  });

  it('does not make lovers of a guardian and a ward', () => {
    const ties = tiesIn(
      "Edwin was Nora's guardian. Edwin loved Nora.\nNora loved Edwin. Nora kissed Edwin.\nEdwin kissed Nora.",
    );
    expect(ties).toEqual(['GUARDIAN', 'ACQUAINTANCE']);
  });

  it('does not take an outburst for enmity', () => {
    const { ties, from } = read([PEOPLE, '“I hate you, Edwin!” cried Nora.']);
    expect(from('Nora', 'Edwin')).toContainEqual(expect.objectContaining({ attitude: 1 }));
    expect(ties('Nora', 'Edwin')).not.toContain('ENEMY');
  });

  it('finds enmity in grave ill will that lasts', () => {
    const { ties } = read([PEOPLE, 'Nora hated Edwin.', 'Edwin betrayed Nora.']);
    expect(ties('Nora', 'Edwin')[0]).toBe('ENEMY');
  });
});
