#!/usr/bin/env node
// Fits the scorer of whether a passage bears a feeling out, from bench/corpus/feelings, and writes
// models/feelings.json.
//
//   npm run build && node scripts/train-feelings.js NOVELS_DIR
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { keyOfFeeling, OWN_CORPUS } from '../bench/reading/corpus.js';
import { chanceBy } from '../dist/reading/models/logistic.js';
import { candidatesOf } from '../dist/reading/stages/feelings/candidates.js';
import { feelingFeatures } from '../dist/reading/stages/feelings/feeling-features.js';
import { fit, foldsOf } from './logistic.js';
import { readUpTo, saveModel, trainingStories } from './training.js';

const PENALTY = 2;

const stories = [];
for (const story of trainingStories()) {
  const path = join(OWN_CORPUS, 'feelings', `${story.slug}.tsv`);
  if (!existsSync(path)) continue;
  const verdicts = new Map(
    [...readFileSync(path, 'utf8').matchAll(/^(.*)\t(yes|no)$/gm)].map(([, key, verdict]) => [
      key,
      verdict,
    ]),
  );
  const { text, passages, proposedFeelings } = await readUpTo('weighing', story);
  const candidates = candidatesOf(passages, proposedFeelings);
  stories.push(
    feelingFeatures(candidates, text).flatMap((features, index) => {
      const verdict = verdicts.get(keyOfFeeling(candidates[index].feeling.finding));
      return verdict ? { features, isTrue: verdict === 'yes', isNovel: story.isNovel } : [];
    }),
  );
}

const scored = foldsOf(stories).flatMap((fold) => {
  const weights = fit(stories.filter((story) => !fold.includes(story)).flat(), PENALTY);
  return fold
    .flat()
    .map((example) => ({ ...example, chance: chanceBy(weights, example.features) }));
});
for (const isNovel of [undefined, true]) {
  const own = scored.filter((example) => example.isNovel === isNovel);
  const figures = [0, 0.5, 0.6, 0.7, 0.8].map((least) => {
    const believed = own.filter(({ chance }) => chance >= least);
    return `${least}: ${believed.filter(({ isTrue }) => isTrue).length} right of ${believed.length}`;
  });
  console.log(`${isNovel ? 'Novels' : 'Manuscripts'}, at ${figures.join('; ')}`);
}
saveModel('feelings', fit(stories.flat(), PENALTY));
