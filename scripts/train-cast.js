#!/usr/bin/env node
// Fits the local reader's models of who is who, and writes models/cast.json.
//
//   npm run build && node scripts/train-cast.js NOVELS_DIR
//
// The labels are bench/corpus/names for the novels, and the truth tables for the manuscripts.
import { formOf, formsOf } from '../bench/reading/corpus.js';
import { chanceIn } from '../dist/reading/models/trees.js';
import { openBook } from '../dist/reading/open/open-book.js';
import { runStages } from '../dist/reading/readers/local/pipeline.js';
import { newDoc, STAGES } from '../dist/reading/readers/local/read-locally.js';
import { surveyNames } from '../dist/reading/stages/cast/find-cast.js';
import { Grouping } from '../dist/reading/stages/cast/grouping/grouping.js';
import { pairFeatures } from '../dist/reading/stages/cast/grouping/pair-features.js';
import {
  mentionFeatures,
  personFeatures,
  judgedUses,
} from '../dist/reading/stages/cast/person-features.js';
import { fit, foldsOf, withCommonFeatures } from './logistic.js';
import { nameLabelsOf } from './name-labels.js';
import { saveModel, trainingStories } from './training.js';
import { fitTrees } from './trees.js';

const SETTINGS = { num_iterations: 200, num_leaves: 12, min_data_in_leaf: 20 };
const USES_TO_JUDGE = 8;
const TEXTS_PER_FEATURE = 6;
const MANUSCRIPT_WEIGHT = 3;
const PARAGRAPHS_PER_EXCERPT = 4;
const EXCERPT_WEIGHT = 0.3;

const chaptersOf = async (file) => (await openBook(file, {})).chapters;
const surveyOf = async (chapters) =>
  surveyNames((await runStages(STAGES.slice(0, 1), newDoc(chapters))).text);

/** A few paragraphs at a time, as people paste them to try the reader. */
function excerptsOf(chapters) {
  return chapters.flatMap(({ text }) =>
    text
      .match(new RegExp(`(?:.+\\n*){1,${PARAGRAPHS_PER_EXCERPT}}`, 'g'))
      .map((excerpt) => [{ number: 1, title: '', text: excerpt }]),
  );
}

function usesIn({ all, speakers }, isPerson, weight) {
  return all
    .filter(({ name }) => !name.title)
    .flatMap((form) => {
      const isTrue = isPerson(form);
      return (isTrue === undefined ? [] : judgedUses(form)).map((token) => ({
        features: mentionFeatures(token, speakers),
        isTrue,
        weight,
      }));
    });
}

/** The members of the cast whom a form may mean: by one of their names, or else by its words. */
function membersCalled({ cast }, { name }) {
  const wordsOf = (member) =>
    [member.name, ...member.aliases].flatMap((own) => own.split(' ').map(formOf));
  const named = cast.filter((member) => formsOf(member).includes(formOf(name.display)));
  if (named.length > 0 || name.parts.length === 0) return named;
  return cast.filter((member) =>
    name.parts.every((part) => wordsOf(member).includes(formOf(part))),
  );
}

function pairsIn({ survey, truth }) {
  const people = survey.all.filter((form) => membersCalled(truth, form).length > 0);
  const { groups } = new Grouping(people, [], survey.entries, survey.tags);
  const whoIs = ({ forms }) =>
    forms.map((form) => membersCalled(truth, form)).find((members) => members.length === 1)?.[0];
  return groups.flatMap((a, index) =>
    groups.slice(index + 1).flatMap((b) => {
      const features = whoIs(a) && whoIs(b) && pairFeatures(a, b, survey.tags);
      return features ? [{ features, isTrue: whoIs(a) === whoIs(b) }] : [];
    }),
  );
}

const stories = [];
for (const story of trainingStories()) {
  const chapters = await chaptersOf(story.file);
  const excerpts = story.isNovel ? [] : excerptsOf(chapters);
  const labels = nameLabelsOf(story);
  const survey = await surveyOf(chapters);
  const isPerson = (form) => {
    if (!story.isNovel) return membersCalled(story.truth, form).length > 0;
    const id = labels.get(form.name.display);
    return id === undefined || id === '*' ? undefined : id !== '-';
  };
  // A novel's rare names have labels only where the rules took them for people.
  const isCommonPerson = (form) =>
    form.tokens.length < USES_TO_JUDGE ? undefined : isPerson(form);
  stories.push({
    ...story,
    survey,
    excerpts: await Promise.all(excerpts.map(surveyOf)),
    isPerson,
    uses: story.isNovel
      ? usesIn(survey, isCommonPerson, 1)
      : usesIn(survey, isPerson, MANUSCRIPT_WEIGHT),
  });
}

function mentionsWithout(fold) {
  const others = stories.filter((one) => !fold.includes(one)).map(({ uses }) => uses);
  return fit(withCommonFeatures(others, TEXTS_PER_FEATURE), 4);
}

function namesIn(survey, { isPerson, isNovel }, mention, weight) {
  const featuresOf = personFeatures(survey, mention);
  const kind = weight < 1 ? 'Excerpts' : isNovel ? 'Novels' : 'Manuscripts';
  return survey.all
    .filter((form) => form.name.parts.length > 0 && isPerson(form) !== undefined)
    .map((form) => ({ features: featuresOf(form), isTrue: isPerson(form), weight, kind }));
}

// Each fold's uses are judged by a model that has not seen them, as a new text's will be.
const folds = foldsOf(stories).map((fold) => {
  const mention = mentionsWithout(fold);
  return fold.flatMap((story) => [
    ...namesIn(story.survey, story, mention, 1),
    ...story.excerpts.flatMap((excerpt) => namesIn(excerpt, story, mention, EXCERPT_WEIGHT)),
  ]);
});

const verdicts = folds.flatMap((own) => {
  const forest = fitTrees(folds.filter((other) => other !== own).flat(), SETTINGS);
  return own.map((one) => ({ ...one, chance: chanceIn(forest, one.features) }));
});
for (const kind of ['Excerpts', 'Manuscripts', 'Novels']) {
  const own = verdicts.filter((one) => one.kind === kind);
  const right = (isBelieved) => own.filter((one) => isBelieved(one) === one.isTrue).length;
  console.log(
    `${kind}, ${own.length} names: rules right on ${right(({ features }) => features.byRule === 1)}, model on ${right(({ chance }) => chance > 0.5)}`,
  );
}
saveModel('cast', {
  person: fitTrees(folds.flat(), SETTINGS),
  samePerson: fit(stories.filter(({ isNovel }) => !isNovel).flatMap(pairsIn), 1),
  mention: mentionsWithout([]),
});
