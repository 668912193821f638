import type { Searchable } from '../domain/ledger/ledger.js';
import type { StoryIndex } from './story-index.js';

export interface Hit<Found> {
  readonly found: Found;
  readonly score: number;
}

/** What holding every word of the query is worth, against a cosine that runs to about 0.7. */
const WORD_WEIGHT = 0.25;
/** Below this, a sentence model's cosine is what unrelated texts score. */
const MIN_COSINE = 0.1;

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index]! * b[index]!;
  return sum;
}

/** The selected entries that match by meaning or by words, best first. */
export function rank<Found>(
  index: StoryIndex,
  query: { text: string; vector?: Float32Array },
  select: (entry: Searchable) => Found | undefined,
): Hit<Found>[] {
  const { documents } = index;
  const selected = documents.map(({ entry }) => select(entry));
  const candidates = [...selected.keys()].filter((number) => selected[number] !== undefined);
  const wordScores = index.words.score(query.text, candidates);
  const hits: Hit<Found>[] = [];
  for (const number of candidates) {
    const { vector } = documents[number]!;
    const words = wordScores[number]!;
    // Until a text has its vector, its words stand in for its meaning.
    const meaning = query.vector && vector ? dot(query.vector, vector) : words / 2;
    if (words > 0 || meaning >= MIN_COSINE)
      hits.push({ found: selected[number]!, score: meaning + WORD_WEIGHT * words });
  }
  return hits.sort((a, b) => b.score - a.score);
}
