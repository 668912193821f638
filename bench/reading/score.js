#!/usr/bin/env node
// Scores how well a running service reads the labelled books, through the public API alone.
//
//   node bench/reading/score.js BOOKS_DIR [--url http://127.0.0.1:4000/graphql] [--only slug,slug] [--misses] [--json]
//
// Each book is read into a new story, so use a scratch data folder.
//
// chapters   books where every true chapter's text lies under its true number
// verbatim   interactions whose quote, of ten characters or more, equals its chapter's slice
// cast       major and intermediate characters (PDNC) that some name or alias matches
// minor      the same for minor characters
// topTen     of the ten most prominent characters, those that PDNC lists
// aliasP/R   pairs of PDNC aliases put together, over the aliases the service knows
// pairs      labelled pairs (Massey et al.) that have a relationship
// coarse     pairs whose first tie is of the labelled class; an absent pair is wrong
// fine       the same for the exact tie, direction included
// kinP       of the labelled pairs that we call kin, those that are (lovers may be spouses)
// affinity   pairs labelled positive or negative whose mean attitude has that sign
//
// Where two people labelled a pair differently, either label is right.
// Pairs naming a group or an unnamed person (null in names.json) are left out.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { labelledPairs, scoreBook } from './measures.js';
import { client, fetchReading, readBook } from './service.js';

/** The labels in a book's folder; a part that the book lacks is undefined. */
function loadBook(folder) {
  const json = (name) =>
    existsSync(join(folder, name))
      ? JSON.parse(readFileSync(join(folder, name), 'utf8'))
      : undefined;
  return {
    bytes: readFileSync(join(folder, 'book.txt')),
    chapters: json('chapters.json').chapters,
    cast: json('characters.json')?.filter(({ name }) => !name.startsWith('_')),
    relations: json('relations.json'),
    names: json('names.json'),
  };
}

async function main() {
  const {
    values,
    positionals: [folder],
  } = parseArgs({
    allowPositionals: true,
    options: {
      url: { type: 'string', default: 'http://127.0.0.1:4000/graphql' },
      only: { type: 'string' },
      misses: { type: 'boolean' },
      json: { type: 'boolean' },
    },
  });
  if (!folder)
    throw new Error('usage: score.js BOOKS_DIR [--url URL] [--only slug,slug] [--misses] [--json]');
  const ask = client(values.url);
  const totals = {};
  for (const slug of values.only?.split(',') ?? readdirSync(folder)) {
    const book = loadBook(join(folder, slug));
    const story = `${slug}-${Date.now().toString(36)}`;
    const seconds = await readBook(ask, story, 'book.txt', book.bytes);
    console.error(`${slug}: read in ${seconds.toFixed(1)} s`);
    const reading = await fetchReading(ask, story, (cast) =>
      labelledPairs(book, cast)
        .map((pair) => [pair.source, pair.target])
        .filter(([a, b]) => a && b && a !== b),
    );
    scoreBook(book, reading, (measure, isRight, missed) => {
      const total = (totals[measure] ??= { right: 0, of: 0 });
      total.of += 1;
      if (isRight) total.right += 1;
      else if (values.misses) console.error(`  ${measure}: ${missed}`);
    });
  }
  if (values.json) return console.log(JSON.stringify(totals));
  for (const [measure, { right, of }] of Object.entries(totals)) {
    console.log(`${measure.padEnd(9)} ${(right / of).toFixed(3)}  ${right}/${of}`);
  }
}

await main();
