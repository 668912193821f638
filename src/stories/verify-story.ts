import { StoryGraphError } from '../domain/errors.js';
import type { Ledger } from '../domain/ledger/ledger.js';
import type { StoryView } from '../domain/view/story-view.js';
import { type MemoryBudget } from '../platform/memory-budget.js';
import { inSlices } from '../platform/steps.js';
import { checkGraph, type GraphCheck } from '../store/neo4j/graph/check.js';
import type { Position, Store } from '../store/store.js';
import { applyTail } from './catch-up.js';
import { checkQuotes, type QuoteCheck } from './check-quotes.js';
import { readTail } from './read-tail.js';

const ATTEMPTS = 3;

export type Verification = QuoteCheck & Partial<Omit<GraphCheck, 'repair'>>;

interface Inspection {
  readonly ledger: Ledger;
  readonly position: Position;
  readonly graph: GraphCheck | undefined;
}

const notStored = () =>
  new StoryGraphError('STORY_NOT_FOUND', 'Only a stored story can be verified.');

const keptChanging = (story: string) =>
  new StoryGraphError(
    'STORE_UNAVAILABLE',
    `"${story}" kept changing while it was verified. Try again when nothing writes to it.`,
  );

/** Reads the store itself and no cache, since what is stored is what may be damaged. */
async function inspect(store: Store, story: string, memory: MemoryBudget): Promise<Inspection> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const tail = await readTail(store, story, undefined, memory);
    if (!tail) throw notStored();
    const { incarnation, entries, mark } = tail;
    const position = { incarnation, revision: entries.length, mark };
    const stored = await store.graph?.read(incarnation);
    const [later] = await store.read([{ story, known: position }]);
    const ledger = await inSlices(applyTail(story, undefined, tail, memory));
    const graph = stored && (await inSlices(checkGraph(ledger, stored)));
    // A write between the two readings looks like damage.
    if (!graph?.findings.length || later?.entries.length === 0) return { ledger, position, graph };
  }
  throw keptChanging(story);
}

export async function verifyStory(store: Store, view: StoryView): Promise<Verification> {
  if (!view.lens.isWhole) {
    const message =
      'A verification looks at the whole story, so it cannot be had as of a moment, or as known by someone.';
    throw new StoryGraphError('INVALID_INPUT', message);
  }
  const { ledger, graph } = await inspect(store, view.ledger.story, view.ledger.memory);
  if (ledger.incarnation !== view.ledger.incarnation) throw notStored();
  const quotes = checkQuotes(ledger);
  return {
    ...quotes,
    nodesChecked: graph?.nodesChecked,
    edgesChecked: graph?.edgesChecked,
    findings: [...quotes.findings, ...(graph?.findings ?? [])],
  };
}

/** Brings the graph in line with the ledger, and says how many problems that mended. */
export async function repairGraph(
  store: Store,
  story: string,
  memory: MemoryBudget,
): Promise<number> {
  if (!store.graph) return 0;
  let mended: number | undefined;
  for (let attempt = 0; attempt <= ATTEMPTS; attempt++) {
    const { position, graph } = await inspect(store, story, memory);
    mended ??= graph!.findings.length;
    if (graph!.findings.length === 0) {
      await store.graph.markCurrent(story);
      return mended;
    }
    await store.graph.repair(story, position, graph!.repair());
  }
  throw keptChanging(story);
}
