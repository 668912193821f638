import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf, OWN_CORPUS } from '../bench/reading/corpus.js';
import { groupBy } from '../dist/platform/collections.js';

const pathOf = (slug) => join(OWN_CORPUS, 'referents', `${slug}.tsv`);

export const hasReferents = ({ slug }) => existsSync(pathOf(slug));

/** The paragraphs that have labels, and a test of whether a person is the answer to a question. */
export function referentsOf(slug, { paragraphs }) {
  const byDigest = groupBy(paragraphs, digestOf);
  const [answers, labelled] = [new Map(), new Set()];
  for (const line of readFileSync(pathOf(slug), 'utf8').trim().split('\n')) {
    const [digest, offset, first, addressee] = line.split('\t');
    const [paragraph, twin] = byDigest.get(digest) ?? [];
    if (!paragraph || twin) continue;
    labelled.add(paragraph);
    const kinds = addressee
      ? { speaker: first, addressee }
      : { pronoun: first, description: first };
    for (const [kind, names] of Object.entries(kinds))
      answers.set(
        `${paragraph.index} ${paragraph.start + Number(offset)} ${kind}`,
        names.split('+'),
      );
  }
  function isAnswer({ kind, token }, person) {
    const names = answers.get(`${token.sentence.paragraph.index} ${token.start} ${kind}`);
    return names?.some((name) =>
      person ? person.names.some((own) => own.name === name) : name === '-',
    );
  }
  return { labelled, isAnswer };
}
