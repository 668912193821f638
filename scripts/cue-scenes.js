#!/usr/bin/env node
// Prints the labelled scenes of bench/corpus/cues as lines of JSON, for train-cues.py.
//
//   npm run build && node scripts/cue-scenes.js NOVELS_DIR > scenes.jsonl
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf, formOf, OWN_CORPUS } from '../bench/reading/corpus.js';
import { openBook } from '../dist/reading/open/open-book.js';
import { runStages } from '../dist/reading/readers/local/pipeline.js';
import { newDoc } from '../dist/reading/readers/local/read-locally.js';
import { markedScene, sceneOf, scenesOf } from '../dist/reading/stages/cues/scenes.js';
import { stagesBefore, trainingStories } from './training.js';

const CUES = join(OWN_CORPUS, 'cues');
/** Only the opening chapters of a novel are labelled. */
const CHAPTERS = 12;
const EARLIER = stagesBefore('passages');
const LABEL = /^(.+?) ((?:ex-)?[A-Z_]{4,}\??) (.+)$/;

/** `labels` has a token's `[holder, tie, owner]`s. A label whose person the reader missed is marked -1. */
function print(source, scene, labels, isRead, personCalled) {
  const numberOf = (name, token) => {
    const person = personCalled(name, token);
    return name === '-' ? 0 : person ? scene.people.indexOf(person) + 1 : -1;
  };
  const cues = scene.tokens.flatMap((token, at) =>
    labels(token).map(([holder, tie, owner]) => [
      at,
      numberOf(holder, token),
      tie,
      numberOf(owner, token),
    ]),
  );
  const judged = scene.tokens.map((token) => Number(scene.core.has(token) && isRead(token)));
  if (judged.filter(Boolean).length > judged.length / 4)
    console.log(JSON.stringify({ source, ...markedScene(scene), judged, cues }));
}

const finderIn = (cast) => (name, token) =>
  name === 'I'
    ? token.sentence.paragraph.narrator
    : cast.find(({ names }) => names.some((one) => formOf(one.name) === formOf(name)));

const labelsOf = (labels, placeOf) => (token) =>
  labels
    .filter(({ at }) => placeOf(token) <= at && at < placeOf(token) + token.end - token.start)
    .map(({ label }) => label);

/**
 * A written scene has nearly everyone that it speaks of in it, which a stretch of a book has not.
 * So every other one loses its start or its end.
 */
function cropped(tokens) {
  const third = Math.floor(tokens.length / 3);
  return [tokens, tokens.slice(third), tokens, tokens.slice(0, -third)][tokens.length % 4];
}

async function printWritten(source, scene) {
  const [head, ...paragraphs] = scene.trim().split(/\n+/);
  const members = [...head.matchAll(/[#;] (.+?) ([fmn])(?=;|$)/g)].map(([, names, letter]) => ({
    names: names.split('/'),
    pronoun: { f: 'female', m: 'male', n: 'they' }[letter],
  }));
  const known = members
    .map(({ names }) => names.filter((name) => name !== 'I'))
    .flatMap(([name, ...aliases]) => (name ? { name, aliases } : []));
  const labels = [];
  let dropped = 0;
  const text = paragraphs.join('\n\n').replace(/\{([^|}]*)\|([^}]*)\}/g, (all, cue, own, at) => {
    for (const one of own.split(/[|;] */).filter((one) => LABEL.test(one)))
      labels.push({ at: at - dropped, label: LABEL.exec(one).slice(1) });
    dropped += all.length - cue.length;
    return cue;
  });
  const cast = await runStages(stagesBefore('narration'), newDoc([{ number: 1, text }], known));
  const tokens = cast.text.sentences.flatMap((sentence) => sentence.tokens);
  // A whole story tells who is "he" and who "she", which one scene often does not.
  for (const { names, pronoun } of members) {
    const person = finderIn(cast.cast)(names[0], tokens[0]);
    if (!person) continue;
    person.gender = pronoun === 'they' ? undefined : pronoun;
    person.pronouns = { female: 0.03, male: 0.03, they: 0.03, [pronoun]: 0.94 };
  }
  const doc = await runStages(EARLIER, cast);
  const placed = labelsOf(labels, ({ start }) => start);
  print(source, sceneOf(cropped(tokens)), placed, () => true, finderIn(doc.cast));
}

async function printFound({ slug, file }, path) {
  const { chapters } = await openBook(file, {});
  const { text, cast } = await runStages(EARLIER, newDoc(chapters.slice(0, CHAPTERS)));
  const rows = readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  const read = new Map(
    text.paragraphs.flatMap((paragraph) => {
      const digest = digestOf(paragraph);
      const own = rows.filter((row) => row[0] === digest);
      const labels = own.flatMap(([, at, ...label]) => (at ? { at: Number(at), label } : []));
      return own.length > 0 ? [[paragraph, labels]] : [];
    }),
  );
  const paragraphOf = ({ sentence }) => sentence.paragraph;
  const placeOf = (token) => token.start - paragraphOf(token).start;
  const labels = (token) => labelsOf(read.get(paragraphOf(token)) ?? [], placeOf)(token);
  for (const scene of scenesOf(text))
    print(slug, scene, labels, (token) => read.has(paragraphOf(token)), finderIn(cast));
}

for (const file of readdirSync(join(CUES, 'written')))
  for (const scene of readFileSync(join(CUES, 'written', file), 'utf8').split(/\n(?=# )/))
    await printWritten(`written/${file}`, scene);

for (const story of trainingStories()) {
  const path = join(CUES, 'found', `${story.slug}.txt`);
  if (existsSync(path)) await printFound(story, path);
}
