import { chunksOf } from '../platform/collections.js';
import type { VectorStore } from '../store/vector-store.js';
import type { Query } from './rank.js';
import { type StoryIndex } from './story-index.js';

/** Up to this many candidates, comparing them all is quicker than asking the index. */
const FEW = 2_000;
/** The index is approximate, so it is asked for more than will be read. */
const NEAREST_PER_HIT = 20;
const MOST_NEAREST = 20_000;
const BEST_BY_WORDS = 200;

/** The nearest among the candidates, by the store's index. Undefined if too few of those that it gives are candidates. */
async function nearestOf(
  store: VectorStore,
  index: StoryIndex,
  { vector, depth }: Required<Omit<Query, 'cosines'>>,
  candidates: readonly number[],
): Promise<number[] | undefined> {
  const wanted = NEAREST_PER_HIT * depth;
  const isCandidate = new Set<number | undefined>(candidates);
  const first = Math.ceil((wanted * index.documents.length) / candidates.length);
  for (let count = first; store.nearest && count <= MOST_NEAREST; count *= 4) {
    const ids = await store.nearest(index.ledger.story, vector, count);
    const found = ids.map((id) => index.numberOf(id)!).filter((number) => isCandidate.has(number));
    if (2 * found.length >= wanted) return found;
  }
  return undefined;
}

/** Of those documents that have a vector in the store. By number. */
export async function storedCosines(
  store: VectorStore,
  index: StoryIndex,
  vector: Float32Array,
  numbers: readonly number[],
): Promise<Map<number, number>> {
  const cosines = new Map<number, number>();
  const embedded = numbers
    .map((number) => index.documents[number]!)
    .filter(({ isEmbedded }) => isEmbedded);
  for (const some of chunksOf(embedded, FEW)) {
    const byId = await store.cosines(
      index.ledger.story,
      vector,
      some.map(({ entry }) => entry.id),
    );
    for (const { entry, number } of some)
      if (byId.has(entry.id)) cosines.set(number, byId.get(entry.id)!);
  }
  return cosines;
}

/** The cosines of the likeliest candidates, for a story whose vectors are left to the store. */
export async function likeliestCosines(
  store: VectorStore,
  index: StoryIndex,
  query: Required<Omit<Query, 'cosines'>>,
  candidates: readonly number[],
): Promise<Map<number, number>> {
  const nearest =
    candidates.length > FEW ? await nearestOf(store, index, query, candidates) : undefined;
  if (!nearest) return storedCosines(store, index, query.vector, candidates);
  const words = index.words.score(query.text, candidates);
  const byWords = candidates
    .filter((number) => words[number]! > 0)
    .sort((a, b) => words[b]! - words[a]!)
    .slice(0, Math.max(BEST_BY_WORDS, query.depth));
  return storedCosines(store, index, query.vector, [...new Set([...nearest, ...byWords])]);
}
