#!/usr/bin/env node
// Fits the model of which pronoun a person goes by, from bench/corpus/referents, and writes
// models/genders.json.
//
//   npm run build && node scripts/train-genders.js NOVELS_DIR
import { maxBy, Tally } from '../dist/reading/doc/collections.js';
import { classOf } from '../dist/reading/english/pronouns.js';
import { logOdds } from '../dist/reading/models/logistic.js';
import { CLASSES, genderFeatures } from '../dist/reading/stages/genders/choose-genders.js';
import { fit, foldsOf, withCommonFeatures } from './logistic.js';
import { hasReferents, referentsOf } from './referent-labels.js';
import { readUpTo, saveModel, trainingStories } from './training.js';

const STORIES_PER_FEATURE = 5;

const stories = [];
for (const story of trainingStories().filter(hasReferents)) {
  const { text, cast } = await readUpTo('genders', story);
  const { labelled, isAnswer } = referentsOf(story.slug, text);
  const pronouns = [...labelled].flatMap(({ tokens }) => tokens.filter(classOf));
  stories.push(
    cast.flatMap((person) => {
      const used = new Tally();
      for (const token of pronouns)
        if (isAnswer({ kind: 'pronoun', token }, person)) used.add(classOf(token));
      if (used.total === 0) return [];
      const examples = genderFeatures(person, text).map((features, index) => ({
        features,
        isTrue: CLASSES[index] === used.best(),
      }));
      return { examples, byRule: person.gender === used.best(), isNovel: story.isNovel };
    }),
  );
}

const fitTo = (some) =>
  fit(
    withCommonFeatures(
      some.map((people) => people.flatMap(({ examples }) => examples)),
      STORIES_PER_FEATURE,
    ),
    1,
  );

const verdicts = foldsOf(stories).flatMap((fold) => {
  const weights = fitTo(stories.filter((story) => !fold.includes(story)));
  return fold.flat().map((person) => ({
    ...person,
    byModel: maxBy(person.examples, ({ features }) => logOdds(weights, features)).isTrue,
  }));
});
for (const isNovel of [undefined, true]) {
  const own = verdicts.filter((one) => one.isNovel === isNovel);
  const share = (key) => (own.filter((one) => one[key]).length / own.length).toFixed(2);
  console.log(
    `${isNovel ? 'Novels' : 'Manuscripts'}, ${own.length} people: rules ${share('byRule')}, model ${share('byModel')}`,
  );
}
saveModel('genders', fitTo(stories));
