import { setImmediate as nextTurn } from 'node:timers/promises';
import { isStoreFault } from '../domain/errors.js';
import type { Ledger } from '../domain/ledger/ledger.js';
import type { Log } from '../platform/log.js';
import type { VectorStore } from '../store/vector-store.js';

/** A live story would otherwise cost a second write for each of its own. */
const DELAY_MS = 2_000;

/** Tells the store which stories have all their vectors, so that the next start need not load them. */
export class EmbeddedMarks {
  private readonly unsaved = new Map<string, { generation: string; revision: number }>();
  private saved: Promise<void> = Promise.resolve();
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly store: VectorStore,
    private readonly log: Log,
  ) {}

  add({ story, entries }: Ledger, generation: string): void {
    this.unsaved.set(story, { generation, revision: entries.length });
    this.timer ??= setTimeout(() => void this.save(), DELAY_MS).unref();
  }

  /** A mark that is lost only costs one look at its story. */
  save(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const marks = [...this.unsaved];
    this.unsaved.clear();
    return (this.saved = this.saved.then(async () => {
      try {
        for (const [story, { generation, revision }] of marks) {
          await this.store.markEmbedded(story, generation, revision);
          await nextTurn();
        }
      } catch (error) {
        if (!isStoreFault(error))
          this.log.error({ err: error }, 'A story could not be marked as embedded');
      }
    }));
  }
}
