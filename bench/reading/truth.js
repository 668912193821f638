#!/usr/bin/env node
// Scores readings against truth tables. bench/corpus/README.md describes those.
//
//   node bench/reading/truth.js [CORPUS_DIR] [--novels DIR] [--held-out] [--only slug,slug] [--misses] [--stored URL]
//
// --novels scores the tables of bench/corpus/novels, whose books are in that folder as SLUG.txt.
// The local reader reads each story, unless --stored names a service that holds them under their slugs.
import { parseArgs } from 'node:util';
import { openStoryGraph } from '../../dist/in-process.js';
import { inScratchFolder } from '../support/service.js';
import { novelsIn, storiesIn } from './corpus.js';
import { client, readBook } from './service.js';
import { checksOf, tally } from './truth-measures.js';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    'held-out': { type: 'boolean', default: false },
    novels: { type: 'string' },
    only: { type: 'string' },
    misses: { type: 'boolean' },
    stored: { type: 'string' },
  },
});
const stories = (options.novels ? novelsIn(options.novels) : storiesIn(positionals[0])).filter(
  ({ slug, isHeldOut }) =>
    options.only?.split(',').includes(slug) ?? isHeldOut === options['held-out'],
);

async function score(ask) {
  const checks = [];
  for (const { slug, file, truth, isHeldOut } of stories) {
    if (!options.stored) await readBook(ask, slug, file.filename, file.bytes);
    for await (const check of checksOf(ask, slug, truth)) {
      const [measure, isRight, sought] = check;
      if (options.misses && !isHeldOut && !isRight && sought)
        console.log(`${slug} ${measure}: ${sought}`);
      checks.push(check);
    }
  }
  for (const [measure, { right, of }] of Object.entries(tally(checks)))
    console.log(`${measure.padEnd(15)} ${(right / of).toFixed(2)}  ${right}/${of}`);
}

if (options.stored) await score(client(options.stored));
else
  await inScratchFolder(async (data) => {
    const log = { warn() {}, error: console.error };
    const graph = await openStoryGraph({ data, log, embeddings: { modelFolder: data } });
    await score(graph.query).finally(() => graph.close());
  });
