import { findNames } from '../../../src/clients/web/explorer/story/find-names.js';

it.each([
  ['natasha', ['Natásha Rostóva']],
  ['Lizzy', ['Elizabeth Bennet']],
  ['elizabth', ['Elizabeth Bennet']],
  ['eliza', ['Eliza', 'Elizabeth Bennet']],
  ['mr. collins', []],
  ['?', []],
])('finds by %j: %j', (typed, names) => {
  const cast = [
    { name: 'Elizabeth Bennet', aliases: ['Lizzy'] },
    { name: 'Natásha Rostóva', aliases: [] },
    { name: 'Eliza', aliases: [] },
  ];
  expect(findNames(cast, typed).map(({ profile }) => profile.name)).toEqual(names);
});
