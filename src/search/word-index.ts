import { getOrCreate } from '../platform/collections.js';
import { termsOf } from './terms.js';

// BM25's customary constants.
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;

/** BM25 over texts numbered in order of arrival. */
export class WordIndex {
  /** For each term, the texts that hold it, in order and once for each occurrence. */
  private readonly postings = new Map<string, number[]>();
  private readonly lengths: number[] = [];
  private occurrences = 0;

  /** About what it takes in memory. */
  get bytes(): number {
    return 10 * (this.occurrences + this.size) + 200 * this.postings.size;
  }

  get size(): number {
    return this.lengths.length;
  }

  add(text: string): void {
    const terms = termsOf(text);
    for (const term of terms) getOrCreate(this.postings, term, () => []).push(this.size);
    this.lengths.push(terms.length);
    this.occurrences += terms.length;
  }

  /**
   * For each text, about 1 if it holds the whole query and 0 if none of it. The statistics come
   * from the candidates alone, so that what is hidden cannot sway the order. With `reach`, a text's
   * words count for each of the texts that it gives, which are taken to be of one length.
   */
  score(
    query: string,
    candidates: readonly number[],
    reach?: (text: number) => readonly number[],
  ): Float32Array {
    const scores = new Float32Array(this.size);
    const isCandidate = new Uint8Array(this.size);
    let totalLength = 0;
    for (const text of candidates) {
      isCandidate[text] = 1;
      totalLength += this.lengths[text]!;
    }
    const meanLength = totalLength / candidates.length;
    const counts = new Uint32Array(this.size);
    let wholeQuery = 0;
    for (const term of new Set(termsOf(query))) {
      const holders: number[] = [];
      const own = this.postings.get(term) ?? [];
      for (const text of reach ? own.flatMap((one) => (isCandidate[one] ? reach(one) : [])) : own)
        if (isCandidate[text] && counts[text]!++ === 0) holders.push(text);
      const rarity = Math.log(
        1 + (candidates.length - holders.length + 0.5) / (holders.length + 0.5),
      );
      wholeQuery += rarity;
      for (const text of holders) {
        const count = counts[text]!;
        counts[text] = 0;
        const length = reach ? 1 : this.lengths[text]! / meanLength;
        const damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * length);
        scores[text]! += (rarity * count * (SATURATION + 1)) / (count + damping);
      }
    }
    if (wholeQuery > 0) for (const text of candidates) scores[text]! /= wholeQuery;
    return scores;
  }
}
