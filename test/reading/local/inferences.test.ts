import { read } from './read.js';

const PEOPLE = `
  “Good morning,” said Nora. She sat down.
  “Good morning,” said Edwin. He sat down too.`;
const APART = ['“It is late,” said Nora. She sat down.', '“It is cold,” said Edwin. He sat down.'];

describe('acquaintance', () => {
  it('shows both turns where one answers the other', () => {
    const { between, quote } = read(PEOPLE);
    const [claim] = between('Nora', 'Edwin');
    expect(claim.tie).toBe('ACQUAINTANCE');
    expect(claim.chain.map(({ passage }) => quote(passage))).toEqual([
      '“Good morning,” said Nora.',
      '“Good morning,” said Edwin.',
    ]);
  });

  it.each([
    ['Nora followed Edwin into the yard.', ['ACQUAINTANCE']],
    ['Nora and Edwin crossed the yard.', ['ACQUAINTANCE']],
    ['There was a likeness between Nora and Edwin.', []],
    ['“Edwin is in the papers,” said Nora.\nIt rained.\n“Edwin is rich,” said Nora.', []],
    ['“What a day,” thought Nora.\n“Two coffees, and be quick,” said Edwin.', []],
  ])('reads %j as %j', (text, ties) => {
    expect(read([...APART, text]).ties('Nora', 'Edwin')).toEqual(ties);
  });
});

it('takes thanks for warmth, unless the two are at odds', () => {
  const thanksAfter = (text) =>
    read([PEOPLE, text, '“Thank you, Edwin,” said Nora.'])
      .from('Nora', 'Edwin')
      .find(({ label }) => label === 'Gives thanks');
  expect(thanksAfter('It rained.').attitude).toBe(4);
  expect(thanksAfter('Nora despised Edwin.')).toBeUndefined();
});

it('takes no feeling from what someone is asked to say', () => {
  const { claims } = read([PEOPLE, '“Please say you forgive me, Edwin,” said Nora.']);
  expect(claims.map(({ label }) => label)).not.toContain('Grants forgiveness');
});

describe('ties that a conversation shows', () => {
  it('finds who "his sister" is from the name that he calls her by', () => {
    const { ties } = read([
      ...APART,
      '“Shut the door, Nora,” said Edwin to his sister.',
      '“Where is the key, Nora?” said Edwin.\n“On the hook,” said his sister.',
    ]);
    expect(ties('Nora', 'Edwin')[0]).toBe('SIBLING');
  });

  it.each([
    ["Nora's brother (or rather half-brother) Edwin was out.", 'SIBLING'],
    ['“Edwin, my tutor, is away,” said Nora.', 'MENTOR'],
    ['“I am your mother, Edwin,” said Nora.', 'CHILD'],
    ['Nora had a brother whose name was Edwin.', 'SIBLING'],
    ["Nora's eldest, Edwin, was at sea.", 'CHILD'],
    ['Nora, whom Edwin had married for her money, was plain.', 'SPOUSE'],
    ['Edwin was engaged to be married to Nora.', 'LOVER'],
    ["Edwin, the gardener at Nora's, was digging.", 'EMPLOYEE'],
    ['Edwin had served Nora for twenty years.', 'EMPLOYEE'],
    ['Edwin attended Nora in her illness.', 'PROVIDER'],
    ['Edwin murdered Nora.', 'ENEMY'],
    ['They spoke of Edwin, married to Nora these ten years.', 'SPOUSE'],
  ])('reads %j as %s', (text, tie) => {
    expect(read([PEOPLE, text]).ties('Edwin', 'Nora')[0]).toBe(tie);
  });

  it('does not take an obedient servant for a servant', () => {
    const { ties } = read([PEOPLE, "It was signed by Nora's obedient servant, Edwin."]);
    expect(ties('Edwin', 'Nora')).toEqual(['ACQUAINTANCE']);
  });
});

describe('the kin classifier', () => {
  const scenes = (address) =>
    Array.from(
      { length: 4 },
      () => `Nora went down to the shop. Her father was counting nails.
      “Hold the lamp, Nora,” said Mr. Oakes. He shut the drawer. His daughter yawned.
      “It is late${address},” said Nora. She took the lamp.`,
    );

  it('weighs what two people call each other', () => {
    expect(read(scenes('')).ties('Mr. Oakes', 'Nora')[0]).toBe('PARENT');
    expect(read(scenes(', Mr. Oakes')).ties('Mr. Oakes', 'Nora')).not.toContain('PARENT');
  });
});

it('does not take a dropped letter for the comma before a call', () => {
  const line = '“It is all because o’ mother,” said Edwin.\n“I see,” said Nora.';
  expect(read([PEOPLE, line, line]).ties('Nora', 'Edwin')).toEqual(['ACQUAINTANCE']);
});

it('makes no enemy of a hatred that is neither acted on nor returned', () => {
  const { ties } = read([PEOPLE, 'Nora hated Edwin.', 'Nora still detested Edwin.']);
  expect(ties('Nora', 'Edwin')).not.toContain('ENEMY');
});
