import { read } from './read.js';

const talk = (name, caller, turns) =>
  Array(turns)
    .fill(`"You are late, ${name}," said ${caller}.\n"I was kept at my work," I said.`)
    .join('\n');

const hatersOf = (reading, name, among) =>
  among.filter((one) => reading.from(one, name).some(({ attitude }) => attitude < 3));

it('changes narrator where the new one never speaks of the old', () => {
  const reading = read([
    talk('Walter', 'Hugh', 9),
    `${talk('Walter', 'Hugh', 9)}\nI hated Hugh.`,
    `${talk('Edith', 'Nora', 7)}\nI hated Nora.`,
    talk('Edith', 'Nora', 7),
  ]);
  expect(hatersOf(reading, 'Hugh', ['Walter', 'Edith'])).toEqual(['Walter']);
  expect(hatersOf(reading, 'Nora', ['Walter', 'Edith'])).toEqual(['Edith']);
});

it('names a narrator who sometimes speaks of himself by name', () => {
  const vain = Array(5).fill('I may say that Walter is not a man to be hurried.').join('\n');
  expect(read(`${talk('Walter', 'Hugh', 3)}\n${vain}`).names).toEqual(['Hugh', 'Walter']);
});
