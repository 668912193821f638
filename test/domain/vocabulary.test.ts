import {
  getAttitudeProximityNumbers,
  getAttitudeProximityWords,
  getValidWords,
  isValidAttitudeProximity,
  isValidWords,
  WORD_MAPPINGS,
} from '../../src/index.js';

it('gives the words for levels', () => {
  expect(getAttitudeProximityWords('has_relationship_with', 5, 4)).toEqual({
    attitudeWord: 'close',
    proximityWord: 'known-well',
  });
  expect(getAttitudeProximityWords('INVOLVES', 1, 5)).toEqual({
    attitudeWord: 'peripheral',
    proximityWord: 'essential',
  });
});

it.each(Object.keys(WORD_MAPPINGS))('turns every level of %s into a word and back', (type) => {
  for (const attitude of [1, 2, 3, 4, 5]) {
    const proximity = 6 - attitude;
    const { attitudeWord, proximityWord } = getAttitudeProximityWords(type, attitude, proximity);
    expect(getAttitudeProximityNumbers(type, attitudeWord, proximityWord)).toEqual({
      attitude,
      proximity,
    });
  }
});

it('ignores case, and takes a space or underscore for a hyphen', () => {
  expect(getAttitudeProximityNumbers('associated_with', 'Strongly Positive', 'AWARE_OF')).toEqual({
    attitude: 5,
    proximity: 2,
  });
});

it('names the type, the range or the valid words in its errors', () => {
  expect(() => getValidWords('constructor')).toThrow('Unsupported relationship type "constructor"');
  expect(() => getAttitudeProximityWords('relates_to', 1, 6)).toThrow('between 1 and 5, not 6');
  expect(() => getAttitudeProximityNumbers('engages_with', 'keen', 'aware')).toThrow(
    /"keen".*dislikes, skeptical, neutral, interested, passionate/,
  );
});

it('says whether levels and words are valid without throwing', () => {
  expect(
    [
      [1, 5],
      [0, 3],
      [2.5, 3],
      [3, NaN],
    ].map(([a, p]) => isValidAttitudeProximity(a, p)),
  ).toEqual([true, false, false, false]);
  expect(isValidWords('connected_to', 'competing', 'closely linked')).toBe(true);
  expect(isValidWords('connected_to', 'friendly', 'connected')).toBe(false);
  expect(isValidWords('likes', 'friendly', 'familiar')).toBe(false);
});
