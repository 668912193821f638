import { formatIsoDate, parseIsoDate } from '../../src/domain/iso-date.js';

it.each([
  ['1813-01-28', '1813-01-28T00:00:00.000Z'],
  ['-0062-11-08', '-0062-11-08T00:00:00.000Z'],
  ['0044-03-15T12:30', '0044-03-15T12:30:00.000Z'],
  ['2024-01-01T00:30:15.5+02:00', '2023-12-31T22:30:15.500Z'],
])('reads %s as %s', (given, shown) => {
  expect(formatIsoDate(parseIsoDate(given))).toBe(shown);
});

it.each(['2023-02-30', '01/02/2024', '2024-01-01T25:00', 'tomorrow'])('refuses %s', (text) => {
  expect(parseIsoDate(text)).toBeUndefined();
});
