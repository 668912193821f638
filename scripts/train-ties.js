#!/usr/bin/env node
// Fits the scorer of what two people are to each other, from the truth tables, and writes
// models/ties.json.
//
//   npm run build && node scripts/train-ties.js NOVELS_DIR
import { memberOf } from '../bench/reading/corpus.js';
import { inverseTie } from '../dist/domain/ties.js';
import { chanceBy } from '../dist/reading/models/logistic.js';
import { openTies } from '../dist/reading/stages/pairs/decide-ties.js';
import { fit, foldsOf } from './logistic.js';
import { isMemorised, readUpTo, saveModel, trainingStories } from './training.js';

const PENALTY = 8;

const bothWays = (ties) =>
  new Set(ties.flatMap(([a, tie, b]) => [`${a} ${tie} ${b}`, `${b} ${inverseTie(tie)} ${a}`]));

const stories = [];
for (const story of trainingStories().filter((one) => !isMemorised(one))) {
  const { truth, isNovel } = story;
  const [sought, allowed] = [bothWays(truth.ties), bothWays([...truth.ties, ...truth.alsoTrue])];
  const examples = openTies(await readUpTo('ties', story))
    .flat()
    .flatMap(({ holder, owner, tie, featuresAt }) => {
      const [a, b] = [memberOf(truth, holder), memberOf(truth, owner)];
      if (!a || !b || a === b) return [];
      const claim = `${a} ${tie} ${b}`;
      return {
        claim,
        features: featuresAt(Infinity),
        isTrue: allowed.has(claim),
        isSought: sought.has(claim),
      };
    });
  stories.push({ isNovel, examples, sought: truth.ties.length });
}

const fitTo = (some) =>
  fit(
    some.flatMap(({ examples }) => examples),
    PENALTY,
  );

// The learning curve: each fold is scored by a model fitted to a share of the other stories.
for (const share of [0.25, 0.5, 1]) {
  for (const fold of foldsOf(stories)) {
    const others = stories.filter((story) => !fold.includes(story));
    const weights = fitTo(others.filter((_, index) => index % (1 / share) === 0));
    for (const example of fold.flatMap(({ examples }) => examples))
      example.chance = chanceBy(weights, example.features);
  }
  for (const isNovel of [undefined, true]) {
    const own = stories.filter((story) => story.isNovel === isNovel);
    const figures = [0.5, 0.6, 0.7, 0.8].map((least) => {
      const believed = own.flatMap(({ examples }) =>
        examples.filter(({ chance }) => chance >= least),
      );
      const found = new Set(believed.filter(({ isSought }) => isSought).map(({ claim }) => claim))
        .size;
      const precision = believed.filter(({ isTrue }) => isTrue).length / believed.length;
      return `${least}: found ${(found / own.reduce((sum, { sought }) => sum + sought, 0)).toFixed(2)}, true ${precision.toFixed(2)}`;
    });
    console.log(
      `${share} of the stories, ${own.length} ${isNovel ? 'novels' : 'manuscripts'}, at ${figures.join('; ')}`,
    );
  }
}
saveModel('ties', fitTo(stories));
