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
