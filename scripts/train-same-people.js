#!/usr/bin/env node
// Fits the network that decides whether two of the cast are one person, from the truth tables, and
// writes models/same-people.json.
//
//   npm run build && node scripts/train-same-people.js NOVELS_DIR
import { memberOf } from '../bench/reading/corpus.js';
import { chancesOf } from '../dist/reading/models/network.js';
import { samePersonQuestions } from '../dist/reading/stages/identities/join-same-people.js';
import { foldsOf } from './logistic.js';
import { fitNetwork } from './network.js';
import { readUpTo, saveModel, trainingStories } from './training.js';

const SHAPE = { units: 24, passes: 10, dropout: 0.25 };
/** A name that a table does not list is most often someone else, but may be an alias that it lacks. */
const WEIGHT_OF_UNLISTED = 0.3;

const stories = [];
for (const story of trainingStories()) {
  const questions = samePersonQuestions(await readUpTo('same-people', story));
  stories.push(
    questions.flatMap(({ lesser, choices: [nobody, ...others] }) => {
      const member = memberOf(story.truth, lesser);
      const listed = others.flatMap(({ person, signs }) => {
        const other = memberOf(story.truth, person);
        return other ? { signs, isRight: other === member } : [];
      });
      if (listed.length === 0) return [];
      const choices = [{ ...nobody, isRight: !listed.some(({ isRight }) => isRight) }, ...listed];
      return { choices, weight: member ? 1 : WEIGHT_OF_UNLISTED, isNovel: story.isNovel };
    }),
  );
}

const verdicts = foldsOf(stories).flatMap((fold) => {
  const network = fitNetwork(stories.filter((story) => !fold.includes(story)).flat(), SHAPE);
  return fold.flat().map((example) => ({
    ...example,
    chances: chancesOf(network, example.choices),
  }));
});
for (const isNovel of [undefined, true]) {
  const own = verdicts.filter((one) => one.isNovel === isNovel);
  const figures = [0.4, 0.5, 0.6, 0.75].map((least) => {
    const joins = own.flatMap(({ choices, chances, weight }) =>
      choices
        .filter((_, at) => at > 0 && chances[at] >= least)
        .map(({ isRight }) => (isRight ? 'right' : weight < 1 ? 'unlisted' : 'wrong')),
    );
    return `${least}: ${['right', 'wrong', 'unlisted'].map((kind) => `${joins.filter((one) => one === kind).length} ${kind}`).join(', ')}`;
  });
  const sought = own.filter(({ choices }) => !choices[0].isRight).length;
  console.log(`${isNovel ? 'Novels' : 'Manuscripts'}, ${sought} to join, at ${figures.join('; ')}`);
}
saveModel('same-people', fitNetwork(stories.flat(), SHAPE));
