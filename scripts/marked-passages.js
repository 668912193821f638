#!/usr/bin/env node
// Prints the labelled passages of bench/corpus/marked, for train-passages.py: a source, a tab, and a
// line in the form of `written/`.
//
//   npm run build && node scripts/marked-passages.js NOVELS_DIR > passages.txt
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf, OWN_CORPUS } from '../bench/reading/corpus.js';
import { readUpTo, trainingStories } from './training.js';

const MARKED = join(OWN_CORPUS, 'marked');
const linesOf = (path) => readFileSync(path, 'utf8').trim().split('\n');

for (const file of readdirSync(join(MARKED, 'written')))
  for (const line of linesOf(join(MARKED, 'written', file))) console.log(`written\t${line}`);

for (const story of trainingStories()) {
  const path = join(MARKED, 'found', `${story.slug}.txt`);
  if (!existsSync(path)) continue;
  const { text } = await readUpTo('cast', story);
  const paragraphs = new Map(text.paragraphs.map((one) => [digestOf(one), one]));
  for (const line of linesOf(path)) {
    const [, labels, digest, template] = /^(.*) \| (\w+) (.*)$/.exec(line);
    const { source, start } = paragraphs.get(digest) ?? {};
    if (!source) continue;
    const passage = template.replace(/\{(\d+)-(\d+)\}/g, (_, from, to) =>
      source.slice(start + Number(from), start + Number(to)).replace(/\s+/g, ' '),
    );
    console.log(`${story.slug}\t${labels} | ${passage}`);
  }
}
