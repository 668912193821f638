import { LRUCache } from 'lru-cache';
import { StoryGraphError } from '../domain/errors.js';
import { searchableById } from '../domain/ledger/ledger.js';
import type { Passage } from '../domain/passages.js';
import { showsPassage } from '../domain/view/passages.js';
import type { StoryView } from '../domain/view/story-view.js';
import { getOrCreate } from '../platform/collections.js';
import type { Log } from '../platform/log.js';
import type { BudgetedCache } from '../platform/memory-budget.js';
import type { VectorStore } from '../store/vector-store.js';
import type { Ledgers } from '../stories/ledgers.js';
import { CircuitBreaker } from './embedding/circuit-breaker.js';
import type { Embedder } from './embedding/embedder.js';
import { Indexes } from './indexes.js';
import { rankPassages } from './rank-passages.js';
import { type Hit, type Query, rank } from './rank.js';
import { likeliestCosines, storedCosines } from './stored-cosines.js';
import type { Indexed, StoryIndex } from './story-index.js';
import { VectorQueue } from './vector-queue.js';

export interface SearchResult<Found> {
  readonly hits: readonly Hit<Found>[];
  readonly byMeaning: boolean;
  readonly fitsWell: boolean;
  /** Why the answer may be less than it could be. */
  readonly notice?: string;
}

export interface EmbeddingStatus {
  readonly model: string | undefined;
  readonly pending: number;
  readonly problem: string | undefined;
}

/** The entries that may be found. Two with the same key select the same from one view. */
export interface Selection<Found> {
  readonly key: string;
  select(entry: Indexed): Found | undefined;
}

const PASSAGES: Selection<Passage> = {
  key: 'passages',
  select: (entry) => (entry.type === 'passage' ? entry : undefined),
};

/** About three seconds of the local model: worth waiting for, to find what was just written. */
const SHORT_BACKLOG = 128;
/** A client asks for passages, interactions and events at once. */
const FILTERS_KEPT = 3;
const QUESTION_BYTES = 400;
const QUESTIONS_SHARE = 1 / 500;

/** The view's own copy of an entry, if it shows. The index may be ahead of the view. */
function shownIn(view: StoryView, index: StoryIndex, indexed: Indexed): Indexed | undefined {
  if (indexed.type === 'passage') return showsPassage(view, indexed) ? indexed : undefined;
  const entry = index.ledger === view.ledger ? indexed : searchableById(view.ledger, indexed.id);
  return entry && (entry.type === 'event' ? view.lens.shows(entry) : view.showsInteraction(entry))
    ? entry
    : undefined;
}

/** One ranker above both stores, and the vectors that follow each write. */
export class Search {
  private readonly indexes: Indexes;
  private readonly embedder: CircuitBreaker;
  private readonly queue: VectorQueue;
  private readonly questions: BudgetedCache<Float32Array>;
  /** Going through a large story costs more than ranking it, and questions change more than filters. */
  private readonly lastCandidates = new WeakMap<
    StoryIndex,
    WeakMap<StoryView, LRUCache<string, number[]>>
  >();

  constructor(
    ledgers: Ledgers,
    private readonly vectors: VectorStore,
    embedder: Embedder,
    log: Log,
  ) {
    this.indexes = new Indexes(vectors, ledgers.memory);
    this.questions = ledgers.memory.cache<Float32Array>(
      ({ byteLength }, text) => QUESTION_BYTES + byteLength + 2 * text.length,
      { share: QUESTIONS_SHARE },
    );
    this.embedder = new CircuitBreaker(embedder, log);
    this.queue = new VectorQueue(ledgers, vectors, this.indexes, this.embedder, log);
    ledgers.onCommit(({ story }) => this.queue.wake(story));
  }

  find<Found>(
    view: StoryView,
    { text, depth }: Omit<Query, 'vector'>,
    selection: Selection<Found>,
  ): Promise<SearchResult<Found>> {
    return this.answer(view, text, async (index, vector) => {
      const candidates = this.candidates(view, index, selection);
      const cosines =
        vector && !index.holdsVectors
          ? await likeliestCosines(this.vectors, index, { text, vector, depth }, candidates)
          : undefined;
      return rank(index, { text, vector, cosines, depth }, candidates).flatMap((hit) => {
        const shown = shownIn(view, index, hit.found);
        return shown ? { ...hit, found: selection.select(shown)! } : [];
      });
    });
  }

  findPassages(
    view: StoryView,
    text: string,
    accepts: (passage: Passage) => boolean,
  ): Promise<SearchResult<Passage>> {
    return this.answer(view, text, async (index, vector) => {
      const candidates = this.candidates(view, index, PASSAGES);
      const cosines =
        vector && !index.holdsVectors
          ? await storedCosines(this.vectors, index, vector, candidates)
          : undefined;
      return rankPassages(index, { text, vector, cosines }, candidates, accepts);
    });
  }

  async status(view: StoryView): Promise<EmbeddingStatus> {
    const index = await this.indexes.of(view.ledger);
    return {
      model: index.model,
      pending: this.pendingIn(view, index),
      problem: this.otherModel(index) ?? this.embedder.problem,
    };
  }

  /** Drops the story's vectors, and embeds it again with the configured model. */
  async reembed(story: string): Promise<void> {
    await this.indexes.reset(story, this.embedder.model);
    this.queue.wake(story);
  }

  embedAfter(story: string, work: () => Promise<void>): Promise<void> {
    return this.queue.holdDuring(story, work);
  }

  /** Takes up the backlogs that an earlier run left. */
  async resume(): Promise<void> {
    for (const story of await this.vectors.unembedded(this.embedder.model)) this.queue.wake(story);
  }

  forget(story: string): void {
    this.indexes.forget(story);
  }

  /** Looks again at which vectors the store has, and embeds the rest. */
  refresh(story: string): void {
    this.forget(story);
    this.queue.wake(story);
  }

  stop(): Promise<void> {
    return this.queue.stop();
  }

  private async answer<Found>(
    view: StoryView,
    question: string,
    ranked: (index: StoryIndex, vector: Float32Array | undefined) => Promise<Hit<Found>[]>,
  ): Promise<SearchResult<Found>> {
    const index = await this.indexes.of(view.ledger, { withWords: true, withVectors: true });
    const { vector, problem } = await this.prepare(index, question);
    const hits = await ranked(index, vector);
    const found = { hits, fitsWell: hits.some(({ fitsWell }) => fitsWell), byMeaning: !problem };
    if (problem) return { ...found, notice: `Searched by words alone. ${problem}` };
    const pending = this.pendingIn(view, index);
    return pending > 0
      ? { ...found, notice: `${pending} entries can so far be found only by their words.` }
      : found;
  }

  private candidates(view: StoryView, index: StoryIndex, selection: Selection<unknown>): number[] {
    // An index that is ahead of the view has other documents.
    const isInStep = index.ledger === view.ledger;
    const ofViews = getOrCreate(this.lastCandidates, index, () => new WeakMap());
    const kept = getOrCreate(ofViews, view, () => new LRUCache({ max: FILTERS_KEPT }));
    const last = isInStep && kept.get(selection.key);
    if (last) return last;
    const numbers: number[] = [];
    for (const { entry, number, isRetired } of index.documents) {
      const shown = !isRetired && shownIn(view, index, entry);
      if (shown && selection.select(shown) !== undefined) numbers.push(number);
    }
    if (isInStep) kept.set(selection.key, numbers);
    return numbers;
  }

  private pendingIn(view: StoryView, index: StoryIndex): number {
    if (index.backlog.length > 0) this.queue.wake(view.ledger.story);
    return index.backlog.filter(({ entry }) => shownIn(view, index, entry)).length;
  }

  private otherModel({ model }: StoryIndex): string | undefined {
    if (model === undefined || model === this.embedder.model) return undefined;
    return `The story was embedded with ${model}, and this service uses ${this.embedder.model}. Run "storygraph reembed" to change it over.`;
  }

  /** Embeds the question and finishes a short backlog, or says why it cannot. */
  private async prepare(
    index: StoryIndex,
    question: string,
  ): Promise<{ vector?: Float32Array; problem?: string }> {
    const problem = this.otherModel(index);
    if (problem) return { problem };
    try {
      const vector = this.questions.get(question) ?? (await this.embedder.embed([question]))[0];
      if (!vector) return { problem: 'The embedding server refused this question.' };
      this.questions.set(question, vector);
      // Bounded, because writers may add to the backlog as fast as it is worked off.
      for (
        let waiting = index.backlog.length, steps = 0;
        waiting > 0 && waiting <= SHORT_BACKLOG && steps < SHORT_BACKLOG;
        steps++
      ) {
        waiting = await this.queue.step(index.ledger.story);
      }
      return { vector };
    } catch (error) {
      if (error instanceof StoryGraphError && error.code === 'EMBEDDER_UNAVAILABLE')
        return { problem: error.message };
      throw error;
    }
  }
}
