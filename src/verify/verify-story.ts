import { StoryGraphError } from '../domain/errors.js';
import { append, emptyLedger } from '../domain/ledger/ledger.js';
import type { StoryView } from '../domain/view/story-view.js';
import type { Store } from '../store/store.js';
import { checkGraph, type GraphCheck } from './check-graph.js';
import { checkQuotes, type QuoteCheck } from './check-quotes.js';

const ATTEMPTS = 3;

export type Verification = QuoteCheck & Partial<GraphCheck>;

/** Reads the store itself and no cache, since what is stored is what may be damaged. */
export async function verifyStory(store: Store, view: StoryView): Promise<Verification> {
  const { story, incarnation } = view.ledger;
  if (view.lens.asOf) {
    const message = 'A verification looks at the whole story, so it cannot be had as of a moment.';
    throw new StoryGraphError('INVALID_INPUT', message);
  }
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const [tail] = await store.read([{ story }]);
    if (tail?.incarnation !== incarnation)
      throw new StoryGraphError('STORY_NOT_FOUND', 'Only a stored story can be verified.');
    const stored = await store.readGraph?.(incarnation);
    const [later] = await store.read([
      { story, known: { incarnation, revision: tail.entries.length } },
    ]);
    const ledger = append(emptyLedger(story, incarnation), tail.entries);
    const graph = stored && checkGraph(ledger, stored);
    // A write between the two readings looks like damage.
    if (graph?.findings.length && later?.entries.length !== 0) continue;
    const quotes = checkQuotes(ledger);
    return { ...quotes, ...graph, findings: [...quotes.findings, ...(graph?.findings ?? [])] };
  }
  throw new StoryGraphError(
    'STORE_UNAVAILABLE',
    `"${story}" kept changing while it was verified. Try again when nothing writes to it.`,
  );
}
