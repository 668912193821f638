import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { StoryGraphError } from '../domain/errors.js';
import type { Log } from '../platform/log.js';
import { KeyedMutex } from '../platform/mutex.js';
import type { VectorStore } from '../store/vector-store.js';
import { isUnreadable } from '../stories/ledger-cache.js';
import type { Ledgers } from '../stories/ledgers.js';
import { EmbeddedMarks } from './embedded-marks.js';
import { type CircuitBreaker } from './embedding/circuit-breaker.js';
import type { Indexes } from './indexes.js';
import type { StoryIndex } from './story-index.js';

const DEFAULT_BATCH_SIZE = 8;
const RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 60_000;

/** Gives vectors to the entries that have none. That is the whole queue, so it survives a crash. */
export class VectorQueue {
  /** Each story that may have a backlog, with its size when last seen. */
  private readonly stories = new Map<string, number>();
  private readonly held = new Set<string>();
  private readonly mutex = new KeyedMutex();
  private readonly stopping = new AbortController();
  private readonly marks: EmbeddedMarks;
  private working?: Promise<void>;

  constructor(
    private readonly ledgers: Ledgers,
    store: VectorStore,
    private readonly indexes: Indexes,
    private readonly embedder: CircuitBreaker,
    private readonly log: Log,
  ) {
    this.marks = new EmbeddedMarks(store, log);
  }

  wake(story: string): void {
    if (this.stopping.signal.aborted || this.held.has(story)) return;
    this.stories.set(story, 0);
    this.working ??= this.work();
  }

  /** Leaves the cores to that work and to requests, and embeds what it wrote afterwards. */
  async holdDuring(story: string, work: () => Promise<void>): Promise<void> {
    this.held.add(story);
    try {
      await work();
    } finally {
      this.held.delete(story);
      this.wake(story);
    }
  }

  /** Embeds one batch, newest first so that small writes pass a book. Returns how many still wait. */
  step(story: string): Promise<number> {
    return this.mutex.runExclusive(story, async () => {
      const index = await this.currentIndex(story);
      const { model } = this.embedder;
      if (!index?.vectorPosition || (index.model ?? model) !== model) return 0;
      const { generation } = index.vectorPosition;
      if (index.backlog.length === 0) return this.waitingIn(index);
      const batch = index.backlog
        .slice(-(this.embedder.batchSize ?? DEFAULT_BATCH_SIZE))
        .map((document) => ({ document, digest: index.digestOf(document) }));
      const vectors = new Map(batch.map(({ digest }) => [digest, index.vectorFor(digest)]));
      const texts = new Map(
        batch
          .filter(({ digest }) => !vectors.get(digest))
          .map(({ document, digest }) => [digest, index.textOf(document)]),
      );
      const embedded = texts.size > 0 ? await this.embedder.embed([...texts.values()]) : [];
      [...texts.keys()].forEach((digest, position) => vectors.set(digest, embedded[position]));

      const ledger = await this.ledgers.read(story);
      if (ledger?.load !== index.ledger.load) return ledger ? batch.length : 0;
      const refused = [...texts.keys()].filter((digest) => !vectors.get(digest));
      if (refused.length > 0) {
        index.setAside(refused);
        this.log.warn(
          { story, count: refused.length },
          'The embedding server refused some texts, which are found by their words alone.',
        );
      }
      const rows = batch
        .map(({ document, digest }) => ({
          entry: document.entry.id,
          digest,
          vector: vectors.get(digest)!,
        }))
        .filter((row) => row.vector);
      await this.indexes.save(index, ledger, generation, model, rows);
      return this.waitingIn(index);
    });
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.embedder.close();
    await this.working;
    await this.marks.save();
  }

  private waitingIn({ backlog, ledger, vectorPosition }: StoryIndex): number {
    if (backlog.length === 0) this.marks.add(ledger, vectorPosition!.generation);
    return backlog.length;
  }

  private async currentIndex(story: string): Promise<StoryIndex | undefined> {
    const ledger = await this.ledgers.read(story);
    if (!ledger) return undefined;
    const index = await this.indexes.of(ledger);
    // A long backlog, as from a new draft, may repeat texts whose vectors can be used again.
    const mayRepeat = index.hasPutOffVectors && index.backlog.length > DEFAULT_BATCH_SIZE;
    return mayRepeat ? this.indexes.of(ledger, { withVectors: true }) : index;
  }

  private async work(): Promise<void> {
    const { signal } = this.stopping;
    // Lets the write that woke the queue answer first.
    await nextTurn();
    while (this.stories.size > 0 && !signal.aborted) {
      const [story] = [...this.stories].reduce((a, b) => (b[1] < a[1] ? b : a));
      this.stories.delete(story);
      try {
        const waiting = await this.step(story);
        if (waiting > 0 && !this.stories.has(story)) this.stories.set(story, waiting);
        await nextTurn();
      } catch (error) {
        if (isUnreadable(error)) continue;
        if (!(error instanceof StoryGraphError))
          this.log.error({ err: error, story }, 'Embedding failed');
        this.stories.set(story, Infinity);
        // While the model is sure to refuse, no story is loaded for it.
        const pause = Math.min(Math.max(RETRY_MS, this.embedder.pauseLeft), LONGEST_RETRY_MS);
        await sleep(pause, undefined, { signal, ref: false }).catch(() => undefined);
      }
    }
    this.working = undefined;
  }
}
