#!/usr/bin/env node
// Prints the labelled scenes of bench/corpus/cues as lines of JSON, for train-cues.py.
//
//   npm run build && node scripts/cue-scenes.js NOVELS_DIR > scenes.jsonl
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf, OWN_CORPUS } from '../bench/reading/corpus.js';
import { groupBy } from '../dist/platform/collections.js';
import { markedScene, sceneOf, scenesOf } from '../dist/reading/stages/cues/scenes.js';
import { readOn, readUpTo, trainingStories } from './training.js';
import { finderIn, openScene, writtenFiles } from './written-scenes.js';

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
  const { doc, labels } = await openScene(scene);
  const { text, cast } = await readOn('passages', doc);
  const tokens = text.sentences.flatMap((sentence) => sentence.tokens);
  const placed = labelsOf(labels, ({ start }) => start);
  print(source, sceneOf(cropped(tokens)), placed, () => true, finderIn(cast));
}

async function printFound(story, path) {
  const { text, cast } = await readUpTo('passages', story);
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  const rows = groupBy(
    lines.map((line) => line.split('\t')),
    ([digest]) => digest,
  );
  const read = new Map(
    text.paragraphs.flatMap((paragraph) => {
      const own = rows.get(digestOf(paragraph)) ?? [];
      const labels = own.flatMap(([, at, ...label]) => (at ? { at: Number(at), label } : []));
      return own.length > 0 ? [[paragraph, labels]] : [];
    }),
  );
  const paragraphOf = ({ sentence }) => sentence.paragraph;
  const placeOf = (token) => token.start - paragraphOf(token).start;
  const labels = (token) => labelsOf(read.get(paragraphOf(token)) ?? [], placeOf)(token);
  for (const scene of scenesOf(text))
    print(story.slug, scene, labels, (token) => read.has(paragraphOf(token)), finderIn(cast));
}

for (const { slug, scenes } of writtenFiles())
  for (const scene of scenes) await printWritten(slug, scene);

for (const story of trainingStories()) {
  const path = join(OWN_CORPUS, 'cues/found', `${story.slug}.txt`);
  if (existsSync(path)) await printFound(story, path);
}
