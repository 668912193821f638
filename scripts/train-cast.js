#!/usr/bin/env node
// Fits the local reader's models of who is who, and writes models/cast.json.
//
//   npm run build && node scripts/train-cast.js NOVELS_DIR
//
// The novels' labels are not used: a name that a novel uses often is one
// that the rules judge well, and its single uses teach the model to judge a name used once or twice.
// The other labels are the model-labelled truth tables of bench/corpus, less those held out.
import { formOf, formsOf } from '../bench/reading/corpus.js';
import { logOdds } from '../dist/reading/models/logistic.js';
import { openBook } from '../dist/reading/open/open-book.js';
import { runStages } from '../dist/reading/readers/local/pipeline.js';
import { newDoc, STAGES } from '../dist/reading/readers/local/read-locally.js';
import { surveyNames } from '../dist/reading/stages/cast/find-cast.js';
import { Grouping } from '../dist/reading/stages/cast/grouping/grouping.js';
import { pairFeatures } from '../dist/reading/stages/cast/grouping/pair-features.js';
import { mentionFeatures, personFeatures } from '../dist/reading/stages/cast/person-features.js';
import { fit, foldsOf, withCommonFeatures } from './logistic.js';
import { saveModel, trainingStories } from './training.js';

const USES_TO_JUDGE = 8;
const USES_KEPT = 25;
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
      const stride = Math.ceil(form.tokens.length / USES_KEPT);
      return form.tokens
        .filter((_, index) => isTrue !== undefined && index % stride === 0)
        .map((token) => ({ features: mentionFeatures(token, speakers), isTrue, weight }));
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

/** Prints how a model does on each fold when fitted to the others, then fits it to all. */
function fitAndReport(title, folds) {
  const verdicts = folds.flatMap((own) => {
    const weights = fit(folds.filter((other) => other !== own).flat(), 1);
    return own.map(({ features, isTrue }) => ({
      isTrue,
      isBelieved: logOdds(weights, features) > 0,
    }));
  });
  const count = (test) => verdicts.filter(test).length;
  console.log(
    `${title}: ${count(({ isTrue }) => isTrue)} true of ${verdicts.length}; ${count(({ isBelieved }) => isBelieved)} believed, ${count(({ isTrue, isBelieved }) => isTrue && isBelieved)} rightly`,
  );
  return fit(folds.flat(), 1);
}

const stories = trainingStories();
const novels = [];
for (const { file } of stories.filter(({ isNovel }) => isNovel)) {
  const survey = await surveyOf(await chaptersOf(file));
  const isPerson = (form) =>
    form.tokens.length < USES_TO_JUDGE ? undefined : survey.byRule.has(form);
  novels.push(usesIn(survey, isPerson, 1));
}
const manuscripts = [];
for (const { file, truth } of stories.filter(({ isNovel }) => !isNovel)) {
  const chapters = await chaptersOf(file);
  const [survey, ...excerpts] = await Promise.all(
    [chapters, ...excerptsOf(chapters)].map(surveyOf),
  );
  const isPerson = (form) => membersCalled(truth, form).length > 0;
  manuscripts.push({
    survey,
    excerpts,
    truth,
    isPerson,
    uses: usesIn(survey, isPerson, MANUSCRIPT_WEIGHT),
  });
}

const folds = foldsOf(manuscripts);
function mentionsWithout(fold) {
  const others = manuscripts.filter((one) => !fold.includes(one)).map(({ uses }) => uses);
  return fit(withCommonFeatures([...novels, ...others], TEXTS_PER_FEATURE), 4);
}
// Each fold's uses are judged by a model that has not seen them, as a new text's will be.
const people = folds.map((fold) => {
  const mention = mentionsWithout(fold);
  const namesIn = (survey, isPerson, weight) =>
    survey.all
      .filter(({ name }) => name.parts.length > 0)
      .map((form) => ({
        features: personFeatures(form, survey.all, survey, mention),
        isTrue: isPerson(form),
        weight,
      }));
  return fold.flatMap(({ survey, excerpts, isPerson }) => [
    ...namesIn(survey, isPerson, 1),
    ...excerpts.flatMap((excerpt) => namesIn(excerpt, isPerson, EXCERPT_WEIGHT)),
  ]);
});
const weights = {
  person: fitAndReport('Names of people', people),
  samePerson: fitAndReport(
    'Pairs that are one person',
    folds.map((fold) => fold.flatMap(pairsIn)),
  ),
  mention: mentionsWithout([]),
};
saveModel('cast', weights);
