import { parseCast } from '../../../src/clients/cli/reading/cast-file.js';

it.each([
  ['cast.txt', '# The cast\n\n- Mara Vale: Mara, Bunny\nTobin\n'],
  ['cast.csv', 'Name;Aliases\nMara Vale;"Mara, Bunny"\n;\nTobin;\n'],
  ['cast.csv', 'Age,Character,Sister,Nickname,AKA\n9,Mara Vale,Tobin,Mara,Bunny\n7,Tobin,Mara,,\n'],
  ['cast.txt', '1. Mara Vale (Mara, Bunny)\r\n2. Tobin\r\n'],
  ['cast.yaml', '- NAME: Mara Vale\n  Also called: [Mara, Bunny]\n  Age: 9\n- Name: Tobin\n'],
  ['cast.csv', 'First name,Last name,Aliases\nMara,Vale,Mara;Bunny\nTobin,,\n'],
  ['cast.md', '| Name | Aliases |\n|---|---|\n| Mara Vale | Mara, Bunny |\n| Tobin | |\n'],
  ['cast.txt', 'Name: Mara Vale\nAge: 9\nAliases: Mara, Bunny\n\nName: Tobin\n'],
  ['cast.txt', 'Mara Vale aka Mara, Bunny\nTobin\n'],
  ['cast.yaml', 'Mara Vale: [Mara, Bunny]\nTobin:\n'],
  ['cast.yml', 'characters:\n  - name: Mara Vale\n    aliases: Mara, Bunny\n  - Tobin\n'],
  ['cast', '[{"name": "Mara Vale", "aliases": ["Mara", "Bunny"]}, {"name": "Tobin"}]'],
])('reads %s', (filename, text) => {
  expect(parseCast(filename, text)).toEqual([
    { name: 'Mara Vale', aliases: ['Mara', 'Bunny'] },
    { name: 'Tobin', aliases: [] },
  ]);
});

it.each([
  ['cast.txt', '\n', 'names nobody'],
  ['cast.txt', 'Mara\nmara: M', 'lists mara twice'],
  ['cast.txt', 'Mara\nTobin - her brother, a pilot', 'line 2 could be read in several ways'],
  ['cast.json', '[{"name": "Mara"', 'line 1'],
  ['cast.yaml', 'Mara: {age: 9}', 'expected names'],
])('says what is wrong with %s holding %j', (filename, text, reason) => {
  expect(() => parseCast(filename, text)).toThrow(reason);
});
