import { read } from './read.js';

const PEOPLE = `
  “Good morning,” said Nora. She sat down.
  “Good morning,” said Edwin. He sat down too.`;

function feelingsIn(text) {
  const { from } = read([PEOPLE, text]);
  const felt = (a, b) =>
    from(a, b)
      .filter(({ attitude }) => attitude)
      .map(({ label, attitude }) => [label, attitude]);
  return { hers: felt('Nora', 'Edwin'), his: felt('Edwin', 'Nora') };
}

it.each([
  ['Nora hated Edwin.', 'Open hatred', 1],
  ['Edwin was betrayed by Nora.', 'A betrayal', 1],
  ['Nora was very fond of Edwin.', 'Shows affection', 5],
  ["Nothing softened Nora's dislike of Edwin.", 'Shows dislike', 2],
  ['Edwin stood at the gate. Nora ran down the path and kissed him.', 'A kiss', 5],
  ['Nora did not trust Edwin.', 'Withholds trust', 2],
  ['“You are a coward, Edwin,” said Nora.', 'Speaks in censure', 2],
  ['“Sit down, Edwin,” said Nora coldly.', 'Speaks sharply', 2],
  ['“I cannot marry you, Edwin,” said Nora.', 'Refused proposal of marriage', 2],
  ["Marriage was not for her, and Nora declined Edwin's offer.", 'Refused proposal of marriage', 2],
  ['Edwin annoyed Nora.', 'Shows anger', 2],
  ["Edwin's manners disgusted Nora.", 'Shows contempt', 1],
  ["Nora admired Edwin's courage.", 'Shows admiration', 4],
  ['Nora could not help liking Edwin.', 'Takes a liking', 4],
  ['Nora could never trust Edwin.', 'Withholds trust', 2],
  ['Nora tried to comfort Edwin.', 'Gives comfort', 4],
  ['Nora felt a rush of pity for Edwin.', 'Feels sympathy', 4],
  ['The letter came from Edwin, whom Nora adored.', 'Feels love', 5],
  ['“There,” said Nora, hugging Edwin.', 'An embrace', 5],
  ['Nora thought Edwin very rude.', 'Holds a poor opinion', 2],
  ['“How kind you are, Edwin!” said Nora.', 'Speaks in praise', 4],
  ['“I have had enough of your insolence, Edwin,” said Nora.', 'Speaks in censure', 2],
  ['“Are you hurt, Edwin?” asked Nora.', 'Shows concern', 4],
  ['“Sit down, Edwin,” said Nora in a gentle voice.', 'Speaks warmly', 4],
  ['Nora smiled. “Sit down, Edwin.”', 'Speaks with a smile', 4],
  ['“Edwin, you are the last man I would marry,” said Nora.', 'Refused proposal of marriage', 2],
])('reads %j in one direction', (text, label, attitude) => {
  expect(feelingsIn(text)).toEqual({ hers: [[label, attitude]], his: [] });
});

it.each([
  ['a negation', 'Nora did not hate Edwin.'],
  ['a question', '“Do you love me, Edwin?” asked Nora.'],
  ['a condition', 'If Nora trusted Edwin, all would be well.'],
  ['a pretence', 'The town imagined that Nora loved Edwin.'],
  ['an order', '“Nora, go and help Edwin,” said Mr. Oakes.'],
  ['a clause that only starts with a name', 'Nora feared Edwin was lost.'],
  ['praise given drily', '“You are very kind, Edwin,” said Nora drily.'],
  [
    'heat that is not aimed at the listener',
    '“It has rained all week, Edwin,” said Nora irritably.',
  ],
  ['a denial that is a comparison', 'Nora could not love Edwin more.'],
  ['a favour refused', 'Edwin asked for a shilling, and Nora refused him.'],
  [
    'a pronoun that could be either of two',
    'Edwin and Mr. Oakes were there. Edwin sang and Mr. Oakes played. Nora admired him.',
  ],
])('takes no feeling from %s', (_, text) => {
  expect(feelingsIn(text)).toEqual({ hers: [], his: [] });
});

it('believes hearsay less than the narration', () => {
  const claimIn = (text) => read([PEOPLE, text]).from('Nora', 'Edwin').at(-1);
  const [told, heard] = [
    claimIn('Nora hates Edwin.'),
    claimIn('“Nora hates Edwin,” said Mr. Oakes.'),
  ];
  expect(heard.reasoning).toMatch(/^Mr. Oakes says that Nora hates Edwin/);
  expect(heard.confidence).toBeLessThan(told.confidence);
});

it('quotes the sentence that says who a pronoun is', () => {
  const { from, quote } = read([
    PEOPLE,
    'It was late. Edwin stood at the gate. Nora kissed him. It rained.',
  ]);
  expect(quote(from('Nora', 'Edwin').at(-1).passage)).toBe(
    'Edwin stood at the gate. Nora kissed him.',
  );
});

it('reads a stage direction as the act or the tone of the speaker', () => {
  const { from } = read(`NORA. Come in, Edwin.
    EDWIN. [Coldly.] I shall stand, Nora.
    NORA. As you please. [Kisses him.]
    EDWIN. It is late.
    NORA. So it is.
    EDWIN. Good night.`);
  expect(from('Edwin', 'Nora').map(({ label }) => label)).toContain('Speaks sharply');
  expect(from('Nora', 'Edwin').map(({ label }) => label)).toContain('A kiss');
});

it('infers a quarrel from hard words that are returned, and not from one outburst', () => {
  const quarrelIn = (text) =>
    read([PEOPLE, text]).claims.find(({ label }) => label === 'A quarrel');
  const blow = '“You are a coward, Edwin,” said Nora.';
  expect(quarrelIn(blow)).toBeUndefined();
  const quarrel = quarrelIn(`${blow}\n“Hold your tongue, Nora,” said Edwin.`);
  expect(quarrel).toMatchObject({ basis: 'INFERRED', mutual: true });
  expect(quarrel.chain).toHaveLength(2);
});

it('takes an unnamed victim for the one who is known to be murdered', () => {
  const { from } = read([
    PEOPLE,
    'The whole town talked of the murder of Nora.',
    `Mr. Oakes had brought the flowers for Nora.
    ${'The rain fell on the roof.\n'.repeat(12)}
    “Sit down, Edwin,” said Mr. Oakes.
    “I took the hammer and killed her,” said Edwin.`,
  ]);
  expect(from('Edwin', 'Nora').at(-1)).toMatchObject({ label: 'A killing', basis: 'INFERRED' });
});

it('says nothing of two who are only named near each other', () => {
  const { between } = read([
    '“Good morning,” said Edwin. He sat down.\n“It is late,” said Edwin.',
    'Nora walked on.\n“It is cold,” said Nora.\n'.repeat(25),
    'Nora was at the mill. Edwin was on the bridge.',
  ]);
  expect(between('Nora', 'Edwin')).toEqual([]);
});
