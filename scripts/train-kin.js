#!/usr/bin/env node
// Fits the weights of the local reader's kin classifier, and writes kin-weights.ts.
//
//   npm run build && node scripts/train-kin.js BOOKS_DIR
//
// BOOKS_DIR holds <slug>/book.txt for each book in kin-families.json, whose family trees are
// model-labelled. It also prints how the classifier does on each book when fitted to the others.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openBook } from '../dist/reading/open/open-book.js';
import { runStages } from '../dist/reading/readers/local/pipeline.js';
import { newDoc, STAGES } from '../dist/reading/readers/local/read-locally.js';
import { BELIEVABLE } from '../dist/reading/family/family-tree.js';
import { chanceOfKin, findOpenCases } from '../dist/reading/stages/roles/kin-classifier.js';

const FAMILIES = new URL('kin-families.json', import.meta.url);
const WEIGHTS = new URL('../src/reading/models/kin-weights.ts', import.meta.url);
/** The trees are complete only for the most mentioned. */
const LABELLED_PEOPLE = 32;
const PASSES = 150;
const PENALTY = 0.5;

/** A family reads "father + mother > children". `|` parts one person's names; `_a` has none. */
function treeOf(families, people) {
  const who = (names) =>
    names
      .split('|')
      .map((name) => people.find((one) => one.names.some((own) => own.name === name.trim())))
      .find(Boolean) ?? names.trim();
  const homes = families.map((family) => {
    const [couple, children] = family.split('>');
    return { couple: couple.split('+').map(who), children: children.split(',').map(who) };
  });
  const parents = (one) =>
    homes.flatMap((home) => (home.children.includes(one) ? home.couple : []));
  const withSpouses = (one) => [
    one,
    ...homes.flatMap(({ couple }) => (couple.includes(one) ? couple : [])),
  ];
  const areSiblings = (a, b) => a !== b && parents(a).some((one) => parents(b).includes(one));
  return {
    PARENT: (a, b) => parents(b).includes(a),
    GRANDPARENT: (a, b) => parents(b).flatMap(parents).includes(a),
    SIBLING: areSiblings,
    COUSIN: (a, b) => parents(a).some((one) => parents(b).some((other) => areSiblings(one, other))),
    AUNT_OR_UNCLE: (a, b) =>
      parents(b).some((parent) => withSpouses(a).some((one) => areSiblings(one, parent))),
  };
}

async function examplesIn(folder, slug, families) {
  const bytes = readFileSync(join(folder, slug, 'book.txt'));
  const { chapters } = await openBook({ filename: 'book.txt', bytes }, {});
  const untilRoles = STAGES.slice(0, STAGES.findLastIndex(({ name }) => name === 'roles') + 1);
  const { text, cast: people, roles } = await runStages(untilRoles, newDoc(chapters));
  const main = people
    .toSorted((a, b) => b.mentions.length - a.mentions.length)
    .slice(0, LABELLED_PEOPLE);
  const tree = treeOf(families, main);
  return findOpenCases(text, roles.phrases, roles.cases)
    .filter(({ fromElder }) => main.includes(fromElder.holder) && main.includes(fromElder.owner))
    .map(({ fromElder: { holder, owner, tie }, signs }) => ({
      slug,
      signs,
      isTrue: tree[tie](holder, owner),
    }));
}

/** Newton's method, one weight at a time, with a penalty on the square of each. */
function fit(examples) {
  const names = Object.keys(examples[0].signs);
  const weights = Object.fromEntries(names.map((name) => [name, 0]));
  const sums = examples.map(() => 0);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const name of names) {
      let [slope, curve] = [-PENALTY * weights[name], PENALTY];
      const values = examples.map(({ signs }) => signs[name]);
      values.forEach((value, i) => {
        const chance = 1 / (1 + Math.exp(-sums[i]));
        slope += (Number(examples[i].isTrue) - chance) * value;
        curve += chance * (1 - chance) * value ** 2;
      });
      weights[name] += slope / curve;
      values.forEach((value, i) => (sums[i] += (value * slope) / curve));
    }
  }
  return weights;
}

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('usage: train-kin.js BOOKS_DIR');
const books = Object.entries(JSON.parse(readFileSync(FAMILIES, 'utf8')));
const examples = [];
for (const [slug, families] of books) examples.push(...(await examplesIn(folder, slug, families)));

const believed = books.flatMap(([slug]) => {
  const weights = fit(examples.filter((one) => one.slug !== slug));
  return examples.filter(
    (one) => one.slug === slug && chanceOfKin(one.signs, weights) >= BELIEVABLE,
  );
});
const countTrue = (some) => some.filter(({ isTrue }) => isTrue).length;
console.log(`${examples.length} possible ties, of which ${countTrue(examples)} are true`);
console.log(`With each book held out: ${believed.length} believed, ${countTrue(believed)} rightly`);

const lines = Object.entries(fit(examples)).map(
  ([name, weight]) => `  ${name}: ${Number(weight.toFixed(2))},\n`,
);
writeFileSync(
  WEIGHTS,
  `// Written by scripts/train-kin.js. Each weight is a change in the log of the odds.\nexport const KIN_WEIGHTS = {\n${lines.join('')}};\n`,
);
