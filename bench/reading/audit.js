#!/usr/bin/env node
// Prints what a scorer cannot judge, for someone to read, through the public API alone.
//
//   node bench/reading/audit.js BOOKS_DIR --only slug,slug [--url http://127.0.0.1:4000/graphql] [--seed 1]
//
// Each book is read into a new story, so use a scratch data folder. The same seed draws the same
// sample from the same reading.
//
// Cast     the top 30 of each book. Is each a person, well named, and there only once?
// Ties     every kin, lover and enemy tie among each top 20. Is it true at some point in the book?
// Claims   100 random interactions that claim a tie or a feeling. Does the quote, or the chain,
//          support the label, the tie and the direction?
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { TIES_OF_CLASS } from './measures.js';
import { allPages, client, fetchReading, paged, pairKey, readBook } from './service.js';

const [CAST, TIED, CLAIMS] = [30, 20, 100];
const WEIGHTY = new Set([...TIES_OF_CLASS.familial.split(' '), 'LOVER', 'ENEMY']);
const CLAIM = `source { name } target { name } label tie attitude { value } confidence reasoning
  evidence { quote start chapter { number } } chain { reason evidence { quote } }`;

const oneLine = (text) => text.replace(/\s+/g, ' ');

function pairsAmong(cast) {
  const top = cast.slice(0, TIED);
  return top.flatMap((a, i) => top.slice(i + 1).map((b) => [a, b]));
}

function printBook(slug, { cast, relationships }) {
  console.log(`\n## ${slug}: cast\n`);
  cast.slice(0, CAST).forEach(({ name, aliases }, i) => {
    console.log(`${i + 1}. ${name}${aliases.length > 0 ? ` (${aliases.join(', ')})` : ''}`);
  });
  console.log(`\n## ${slug}: ties\n`);
  for (const [a, b] of pairsAmong(cast)) {
    const { ties = [] } = relationships.get(pairKey(a.id, b.id)) ?? {};
    for (const tie of ties.filter((one) => WEIGHTY.has(one))) {
      console.log(`- ${a.name} is the ${tie} of ${b.name}`);
    }
  }
}

/** Orders claims by a hash of the seed and their words, which shuffles them repeatably. */
function draw(claims, seed) {
  const lot = ({ slug, source, target, label, evidence }) =>
    createHash('sha256')
      .update([seed, slug, source.name, target.name, label, evidence.quote].join('\n'))
      .digest('hex');
  return claims
    .map((claim) => ({ claim, lot: lot(claim) }))
    .sort((a, b) => a.lot.localeCompare(b.lot))
    .slice(0, CLAIMS)
    .map(({ claim }) => claim);
}

function printClaim(claim, i) {
  const { slug, source, target, label, tie, attitude, confidence, evidence, chain } = claim;
  const verdict = [label, tie, attitude && `attitude ${attitude.value}`, confidence].filter(
    Boolean,
  );
  const place = `${slug} ${evidence.chapter.number}`;
  console.log(`${i + 1}. ${place}: ${source.name} → ${target.name}: ${verdict.join(', ')}`);
  console.log(`   ${claim.reasoning}`);
  if (chain.length === 0) console.log(`   > ${oneLine(evidence.quote)}`);
  for (const link of chain) console.log(`   - ${link.reason} > ${oneLine(link.evidence.quote)}`);
}

const {
  values: { url, only, seed },
  positionals: [folder],
} = parseArgs({
  allowPositionals: true,
  options: {
    url: { type: 'string', default: 'http://127.0.0.1:4000/graphql' },
    only: { type: 'string' },
    seed: { type: 'string', default: '1' },
  },
});
if (!folder || !only) {
  throw new Error('usage: audit.js BOOKS_DIR --only slug,slug [--url URL] [--seed N]');
}
const ask = client(url);
const claims = [];
for (const slug of only.split(',')) {
  const story = `${slug}-${Date.now().toString(36)}`;
  await readBook(ask, story, 'book.txt', readFileSync(join(folder, slug, 'book.txt')));
  const idsOfPairs = (cast) => pairsAmong(cast).map((pair) => pair.map(({ id }) => id));
  printBook(slug, await fetchReading(ask, story, idsOfPairs));
  const all = await allPages(ask, story, paged('interactions', CLAIM), (s) => s.interactions);
  claims.push(
    ...all.filter(({ tie, attitude }) => tie ?? attitude).map((one) => ({ ...one, slug })),
  );
}
console.log(`\n## ${Math.min(CLAIMS, claims.length)} of ${claims.length} claims\n`);
draw(claims, seed).forEach(printClaim);
