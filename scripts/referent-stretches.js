#!/usr/bin/env node
// Prints the training stories as lines of JSON, for train-referents.py: a stretch, with the answers
// that bench/corpus/referents has for it.
//
//   npm run build && node scripts/referent-stretches.js NOVELS_DIR > stretches.jsonl
import { stretchesOf } from '../dist/reading/stages/referents/choose-referents.js';
import { stretchMarker } from '../dist/reading/stages/referents/marks.js';
import { isAsked } from '../dist/reading/stages/referents/mentions.js';
import { partsOf } from '../dist/reading/stages/referents/stretches.js';
import { hasReferents, referentsOf } from './referent-labels.js';
import { readOn, readUpTo, trainingStories } from './training.js';
import { openScene, writtenFiles } from './written-scenes.js';

/** In tokens. A paragraph without a question has no label, and does not end a labelled run. */
const LONGEST_GAP = 300;

function labelledParts({ sentences }, labelled) {
  const runs = [];
  for (const [at, { sentence }] of sentences.flatMap(({ tokens }) => tokens).entries()) {
    if (!labelled.has(sentence.paragraph)) continue;
    if (at - runs.at(-1)?.[1] <= LONGEST_GAP) runs.at(-1)[1] = at + 1;
    else runs.push([at, at + 1]);
  }
  return runs.flatMap((run) => partsOf(...run));
}

function print(source, kind, doc) {
  const { labelled, isAnswer } = referentsOf(source, doc.text);
  const mark = stretchMarker(doc);
  for (const stretch of stretchesOf(doc, labelledParts(doc.text, labelled))) {
    const choices = [undefined, ...stretch.people];
    const answers = stretch.mentions.map((mention) => {
      if (!isAsked(mention) || isAnswer(mention, undefined) === undefined) return null;
      return choices.flatMap((person, at) => (isAnswer(mention, person) ? at : []));
    });
    console.log(JSON.stringify({ source, kind, ...mark(stretch), answers }));
  }
  // The names in the rest of a novel teach too, when they are hidden.
  for (const stretch of kind === 'novel' ? stretchesOf(doc) : [])
    console.log(JSON.stringify({ source, kind, ...mark(stretch) }));
}

for (const story of trainingStories().filter(hasReferents))
  print(story.slug, story.isNovel ? 'novel' : 'manuscript', await readUpTo('referents', story));

for (const { slug, scenes } of writtenFiles().filter(hasReferents))
  for (const scene of scenes)
    print(slug, 'scene', await readOn('referents', (await openScene(scene)).doc));
