#!/usr/bin/env node
// Fits the networks that choose whom a pronoun means and who speaks to whom, from
// bench/corpus/referents, and writes models/referents.json.
//
//   npm run build && node scripts/train-referents.js NOVELS_DIR
import {
  answerTo,
  chooseReferents,
  chooserOf,
} from '../dist/reading/stages/referents/choose-referents.js';
import { fitNetwork } from './network.js';
import { hasReferents, referentsOf } from './referent-labels.js';
import { readUpTo, saveModel, trainingStories } from './training.js';

const KINDS = ['pronoun', 'description', 'speaker', 'addressee'];
const SHAPE = { units: 32, passes: 3, dropout: 0.25 };

/** Each labelled question, as it looks when those before it were answered by `choose`. */
function examplesOf({ doc, isAnswer, isNovel, undo }, choose) {
  const examples = [];
  chooseReferents(doc, (question, options) => {
    const choices = options.map(({ person, signs }) => ({
      signs,
      isRight: isAnswer(question, person),
    }));
    const chances = choose(question, choices);
    if (choices[0].isRight !== undefined)
      examples.push({
        kind: question.kind,
        isNovel,
        choices,
        byRule: isAnswer(question, answerTo(question)[0]),
        byModel: choices[chances.indexOf(Math.max(...chances))].isRight,
        isPlural:
          /^the/.test(question.token.word) && question.kind === 'pronoun' && choices[0].isRight,
      });
    return chances;
  });
  undo();
  return examples;
}

const byLabel = (_, choices) =>
  choices.map(({ isRight, signs }) => (isRight ? 1 : signs[0].startsWith('guessed') ? 0.5 : 0));

function fitTo(examples) {
  const answerable = examples.filter(({ choices }) => choices.some(({ isRight }) => isRight));
  return Object.fromEntries(
    KINDS.map((kind) => [
      kind,
      fitNetwork(
        answerable.filter((one) => one.kind === kind),
        SHAPE,
      ),
    ]),
  );
}

/** The second fit also sees the first one's mistakes, which it will have to build on in use. */
function train(stories) {
  const ideal = stories.flatMap((story) => examplesOf(story, byLabel));
  const first = chooserOf(fitTo(ideal));
  return fitTo([...ideal, ...stories.flatMap((story) => examplesOf(story, first))]);
}

const stories = [];
for (const story of trainingStories().filter(hasReferents)) {
  const doc = await readUpTo('referents', story);
  const { labelled, isAnswer } = referentsOf(story.slug, doc.text);
  const chapters = new Set([...labelled].map(({ chapter }) => chapter));
  const paragraphs = doc.text.paragraphs.filter(({ chapter }) => chapters.has(chapter));
  const guesses = paragraphs
    .flatMap(({ tokens, speeches }) => [...tokens, ...speeches])
    .map((one) => [one, { ...one }]);
  const undo = () => guesses.forEach(([one, guess]) => Object.assign(one, guess));
  stories.push({ ...story, doc: { text: { paragraphs }, roles: doc.roles }, isAnswer, undo });
}

const isTried = (_, index) => index % 4 === 0;
const tried = chooserOf(train(stories.filter((story, index) => !isTried(story, index))));
const verdicts = stories.filter(isTried).flatMap((story) => examplesOf(story, tried));
for (const isNovel of [undefined, true]) {
  for (const kind of KINDS) {
    const own = verdicts.filter(
      (one) => one.kind === kind && one.isNovel === isNovel && !one.isPlural,
    );
    const share = (key) => (own.filter((one) => one[key]).length / own.length).toFixed(2);
    console.log(
      `${isNovel ? 'Novels' : 'Manuscripts'}, ${own.length} ${kind}s: rules ${share('byRule')}, model ${share('byModel')}`,
    );
  }
}
saveModel('referents', train(stories));
