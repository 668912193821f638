import { read } from './read.js';

const STORY = `
  Nora Pell came to the mill with her brother, Edwin Pell. In Saltby it was raining.
  “I hate Mr. Crake,” said Nora.
  “Hush, Nora,” said Edwin. Edwin did not hate Mr. Crake.`;

it('finds the people and leaves out the places', () => {
  const { cast, member } = read(STORY);
  expect(cast).toHaveLength(3);
  expect(member('Nora')).toBe(member('Nora Pell'));
});

it('takes a tie from an apposition', () => {
  expect(read(STORY).ties('Edwin', 'Nora')[0]).toBe('SIBLING');
});

it('gives a spoken feeling to its speaker, with the quote', () => {
  const { from, quote } = read(STORY);
  const [claim] = from('Nora', 'Mr. Crake');
  expect(claim).toMatchObject({ attitude: 1, basis: 'SAID' });
  expect(quote(claim.passage)).toBe('“I hate Mr. Crake,” said Nora.');
});

it('takes no feeling from a negation', () => {
  expect(read(STORY).from('Edwin', 'Mr. Crake')).toEqual([]);
});

it('reads an empty book as nothing', () => {
  expect(read('')).toMatchObject({ cast: [], claims: [] });
});
