import { dot } from '../platform/dot.js';
import type { Indexed, SearchDocument, StoryIndex } from './story-index.js';

export interface Hit<Found> {
  readonly found: Found;
  readonly score: number;
  /** Whether it is more like the query than an unrelated text would be. */
  readonly fitsWell: boolean;
}

export interface Query {
  readonly text: string;
  readonly vector?: Float32Array;
  /** By document number, from the store, where the index holds no vectors. Others that have a vector are not ranked. */
  readonly cosines?: ReadonlyMap<number, number>;
  /** How far down the ranking the caller will read. */
  readonly depth: number;
}

/** What holding every word of the query is worth, against a cosine that runs to about 0.7. */
const WORD_WEIGHT = 0.25;
/** Below this, a sentence model's cosine is what unrelated texts score. */
const MIN_COSINE = 0.1;
/** Holding this much of the query is a good fit, whatever the meaning. */
const MOST_WORDS = 0.6;
/** Scoring this many exactly takes about two milliseconds. */
const SHORTLIST = 2_000;
const SHORTLIST_PER_HIT = 4;
const SAMPLE_SIZE = 4_000;

export function cosineOf(
  { vector, cosines }: Omit<Query, 'depth'>,
  document: SearchDocument,
): number | undefined {
  return cosines
    ? cosines.get(document.number)
    : vector && document.vector && dot(vector, document.vector);
}

/** Until a text has its vector, its words stand in for its meaning. */
const scoreOf = (words: number, meaning = words / 2) => meaning + WORD_WEIGHT * words;

export const matches = (words: number, meaning = 0) => words > 0 || meaning >= MIN_COSINE;

/** What the best of so many texts scores for nonsense, or for something that is in none of them. */
const scoreByChance = (count: number) => Math.min(0.36, 0.19 + 0.024 * Math.log(count));

export const fitsWell = (words: number, meaning: number | undefined, count: number) =>
  words >= MOST_WORDS || (meaning !== undefined && scoreOf(words, meaning) > scoreByChance(count));

/** About `count` of the candidates, those with the best estimates. The bar is set from a sample, to spare a sort. */
function shortlist(
  candidates: readonly number[],
  estimateOf: (number: number) => number,
  count: number,
): readonly number[] {
  const estimates = new Float32Array(candidates.length);
  for (let place = 0; place < candidates.length; place++)
    estimates[place] = estimateOf(candidates[place]!);
  const step = Math.ceil(candidates.length / SAMPLE_SIZE);
  const sample = Float32Array.from(
    { length: Math.floor(candidates.length / step) },
    (_, place) => estimates[place * step]!,
  ).sort();
  const bar = sample.at(-Math.ceil(count / step)) ?? -Infinity;
  const best = candidates.filter((_, place) => estimates[place]! >= bar);
  return best.length >= count / 2 ? best : candidates;
}

/** The candidates that match by meaning or by words, best first. Of very many, only the likeliest are scored. */
export function rank(
  index: StoryIndex,
  query: Query,
  candidates: readonly number[],
): Hit<Indexed>[] {
  const { documents } = index;
  const { text, vector, depth, cosines } = query;
  const wordScores = index.words.score(text, candidates);
  const count = Math.max(SHORTLIST, SHORTLIST_PER_HIT * depth);
  const estimate =
    vector && !cosines && candidates.length > 2 * count && index.sketches.estimator(vector);
  const likely = estimate
    ? shortlist(candidates, (number) => scoreOf(wordScores[number]!, estimate(number)), count)
    : candidates;
  const hits: Hit<Indexed>[] = [];
  for (const number of likely) {
    const [document, words] = [documents[number]!, wordScores[number]!];
    const meaning = cosineOf(query, document);
    const isPassedOver = cosines && document.isEmbedded && meaning === undefined;
    if (!isPassedOver && matches(words, meaning))
      hits.push({
        found: document.entry,
        score: scoreOf(words, meaning),
        fitsWell: fitsWell(words, meaning, candidates.length),
      });
  }
  // Documents are numbered as each instance met them, so their order must not decide.
  const arrivalOf = ({ found }: Hit<Indexed>) => (found.type === 'passage' ? 0 : found.arrival);
  return hits.sort((a, b) => b.score - a.score || arrivalOf(a) - arrivalOf(b));
}
