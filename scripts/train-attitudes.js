#!/usr/bin/env node
// Fits the scorer of whether one person is warm or cold towards another over a whole story, from
// the truth tables, and writes models/attitudes.json.
//
//   npm run build && node scripts/train-attitudes.js NOVELS_DIR
import { memberOf } from '../bench/reading/corpus.js';
import { chanceBy } from '../dist/reading/models/logistic.js';
import { sidesOf } from '../dist/reading/stages/pairs/attitude-features.js';
import { fit, foldsOf } from './logistic.js';
import { isMemorised, readUpTo, saveModel, trainingStories } from './training.js';

const PENALTY = 3;

const stories = [];
for (const story of trainingStories().filter((one) => !isMemorised(one))) {
  const { truth } = story;
  const words = new Map(truth.feelings?.map(([a, b, word]) => [`${a} ${b}`, word]));
  const sides = sidesOf(await readUpTo('attitudes', story));
  stories.push(
    sides.flatMap(({ source, target, featuresAt }) => {
      const word = words.get(`${memberOf(truth, source)} ${memberOf(truth, target)}`);
      return word ? { features: featuresAt(Infinity), isTrue: word === 'warm' } : [];
    }),
  );
}

for (const fold of foldsOf(stories)) {
  const weights = fit(stories.filter((story) => !fold.includes(story)).flat(), PENALTY);
  for (const example of fold.flat()) example.chance = chanceBy(weights, example.features);
}
for (const least of [0.5, 0.62, 0.75]) {
  const figures = [true, false].map((isWarm) => {
    const all = stories.flat();
    const believed = all.filter(({ chance }) => (isWarm ? chance : 1 - chance) >= least);
    const right = believed.filter(({ isTrue }) => isTrue === isWarm).length;
    const found = right / all.filter(({ isTrue }) => isTrue === isWarm).length;
    return `${isWarm ? 'warm' : 'cold'}: found ${found.toFixed(2)}, true ${(right / believed.length).toFixed(2)}`;
  });
  console.log(`At ${least}, ${figures.join('; ')}`);
}
saveModel('attitudes', fit(stories.flat(), PENALTY));
