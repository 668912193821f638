#!/usr/bin/env node
// Scores `searchPassages` on scenes that are asked for in a reader's words. docs/figures.md has the method.
//
//   node bench/search/scenes.js BOOKS_DIR [SCENES_JSON]
//
// BOOKS_DIR holds Project Gutenberg's plain text of each book, as SLUG/book.txt.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openStoryGraph } from '../../dist/in-process.js';
import { openBook } from '../../dist/reading/open/open-book.js';
import { inScratchFolder } from '../support/service.js';

/** In characters: how near to its anchor a hit must be. */
const NEAR = 2_500;
const [books, file = new URL('scenes.json', import.meta.url)] = process.argv.slice(2);
const scenes = Object.entries(JSON.parse(readFileSync(file, 'utf8')));

async function rankOf(ask, chapters, query, anchor) {
  const pattern = new RegExp(anchor.match(/[a-z0-9]+/gi).join('[^a-z0-9]+'), 'i');
  const { number, text } = chapters.find((one) => one.number > 0 && pattern.test(one.text));
  const at = text.search(pattern);
  const { searchPassages } = await ask(
    `searchPassages(query: ${JSON.stringify(query)}, first: 20) { nodes { passage { chapter { number } start end } } }`,
  );
  const isRight = ({ passage: { chapter, start, end } }) =>
    chapter.number === number && start - NEAR <= at && at <= end + NEAR;
  return searchPassages.nodes.findIndex(isRight) + 1 || Infinity;
}

async function score(graph) {
  const ranks = [];
  for (const [story, questions] of scenes) {
    const bytes = readFileSync(join(books, story, 'book.txt'));
    const { chapters: read } = await openBook({ filename: 'book.txt', bytes }, {});
    const chapters = read.map(({ number, text }) => ({ number, text }));
    const ask = async (selection) =>
      (await graph.query(`{ story(id: "${story}") { ${selection} } }`)).story;
    const started = performance.now();
    await graph.query(
      'mutation ($input: IngestInput!) { ingest(input: $input) { userErrors { code } } }',
      { input: { story, chapters } },
    );
    while ((await ask('pendingEmbeddings')).pendingEmbeddings > 0) await sleep(200);
    const embedded = performance.now();
    for (const [query, anchor] of questions) ranks.push(await rankOf(ask, chapters, query, anchor));
    const each = (performance.now() - embedded) / questions.length;
    console.log(
      `${story}: embedded in ${((embedded - started) / 1000).toFixed(0)} s, ${each.toFixed(0)} ms a search`,
    );
  }
  const mean = (of) => (ranks.reduce((sum, rank) => sum + of(rank), 0) / ranks.length).toFixed(2);
  console.log(
    `Of ${ranks.length}, ${mean((rank) => rank <= 5)} are in the first five. Mean reciprocal rank: ${mean((rank) => 1 / rank)}.`,
  );
}

await inScratchFolder(async (data) => {
  const graph = await openStoryGraph({ data });
  await score(graph).finally(() => graph.close());
});
