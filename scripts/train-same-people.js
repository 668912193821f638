#!/usr/bin/env node
// Fits the trees that decide whether two of the cast are one person, from bench/corpus/names and the
// manuscripts' truth tables, and writes models/same-people.json.
//
//   npm run build && node scripts/train-same-people.js NOVELS_DIR
import { memberOf } from '../bench/reading/corpus.js';
import { maxBy, Tally } from '../dist/reading/doc/collections.js';
import { chanceIn } from '../dist/reading/models/trees.js';
import { samePersonQuestions } from '../dist/reading/stages/identities/join-same-people.js';
import { foldsOf } from './logistic.js';
import { nameLabelsOf } from './name-labels.js';
import { readUpTo, saveModel, trainingStories } from './training.js';
import { fitTrees } from './trees.js';

const SETTINGS = { num_iterations: 500, extra_trees: true, num_leaves: 10, min_data_in_leaf: 10 };
/** A name that a table does not list is most often someone else, but may be an alias that it lacks. */
const WEIGHT_OF_UNLISTED = 0.5;
/** A manuscript has far fewer names than a novel. */
const WEIGHT_OF_MANUSCRIPT = 2.5;

function identifier(story) {
  if (!story.isNovel) return (person) => memberOf(story.truth, person);
  const labels = nameLabelsOf(story);
  return ({ mentions }) => {
    const ids = new Tally();
    for (const { name } of mentions)
      if (labels.has(name?.display)) ids.add(labels.get(name.display));
    return ids.best();
  };
}

const stories = [];
for (const story of trainingStories()) {
  const whoIs = identifier(story);
  const questions = samePersonQuestions(await readUpTo('same-people', story));
  stories.push(
    questions.flatMap(({ lesser, choices }) => {
      const id = whoIs(lesser);
      if (story.isNovel && !id) return [];
      const weight = story.isNovel ? 1 : id ? WEIGHT_OF_MANUSCRIPT : WEIGHT_OF_UNLISTED;
      const examples = choices.flatMap(({ person, features }) => {
        const other = whoIs(person);
        const isTrue = other === id && !/^[-*]$/.test(id);
        return other ? { features, isTrue, weight } : [];
      });
      return examples.length > 0 ? { examples, isNovel: story.isNovel } : [];
    }),
  );
}

const fitTo = (some) =>
  fitTrees(
    some.flat().flatMap(({ examples }) => examples),
    SETTINGS,
  );

const verdicts = foldsOf(stories).flatMap((fold) => {
  const forest = fitTo(stories.filter((story) => !fold.includes(story)));
  return fold.flat().map(({ examples, isNovel }) => {
    const best = maxBy(examples, ({ features }) => chanceIn(forest, features));
    const isSought = examples.some(({ isTrue }) => isTrue);
    return { ...best, chance: chanceIn(forest, best.features), isSought, isNovel };
  });
});
for (const isNovel of [undefined, true]) {
  const own = verdicts.filter((one) => one.isNovel === isNovel);
  const figures = [0.3, 0.4, 0.5, 0.6, 0.75].map((least) => {
    const joins = own.filter(({ chance }) => chance >= least);
    return `${least}: ${joins.filter(({ isTrue }) => isTrue).length} right of ${joins.length}`;
  });
  const sought = own.filter(({ isSought }) => isSought).length;
  console.log(`${isNovel ? 'Novels' : 'Manuscripts'}, ${sought} to join, at ${figures.join('; ')}`);
}
saveModel('same-people', fitTo(stories));
