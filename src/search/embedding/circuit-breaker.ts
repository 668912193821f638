import { messageOf, StoryGraphError } from '../../domain/errors.js';
import type { Log } from '../../platform/log.js';
import type { Embedder } from './embedder.js';

const FIRST_PAUSE_MS = 1_000;
const LONGEST_PAUSE_MS = 60_000;

/** After a failure it answers with that failure for a while, so that searches do not each wait for it. */
export class CircuitBreaker implements Embedder {
  private failure?: { error: StoryGraphError; pause: number; until: number };

  constructor(
    private readonly embedder: Embedder,
    private readonly log: Log,
  ) {}

  get model(): string {
    return this.embedder.model;
  }

  get batchSize(): number | undefined {
    return this.embedder.batchSize;
  }

  /** Why the last attempt failed, if it did. */
  get problem(): string | undefined {
    return this.failure?.error.message;
  }

  /** For how many milliseconds it will go on refusing. */
  get pauseLeft(): number {
    return Math.max(0, (this.failure?.until ?? 0) - Date.now());
  }

  async embed(texts: readonly string[]): Promise<(Float32Array | undefined)[]> {
    if (this.failure && Date.now() < this.failure.until) throw this.failure.error;
    try {
      const vectors = await this.embedder.embed(texts);
      this.failure = undefined;
      return vectors;
    } catch (cause) {
      const error = new StoryGraphError('EMBEDDER_UNAVAILABLE', messageOf(cause), { cause });
      if (!this.failure)
        this.log.warn(
          { model: this.model },
          `Search goes by words alone for now. ${error.message}`,
        );
      const pause = this.failure
        ? Math.min(LONGEST_PAUSE_MS, this.failure.pause * 2)
        : FIRST_PAUSE_MS;
      this.failure = { error, pause, until: Date.now() + pause };
      throw error;
    }
  }

  close(): Promise<void> {
    // Closing rejects the calls in flight, which is no outage worth a warning.
    this.failure = {
      error: new StoryGraphError('EMBEDDER_UNAVAILABLE', 'The service is stopping.'),
      pause: Infinity,
      until: Infinity,
    };
    return this.embedder.close();
  }
}
