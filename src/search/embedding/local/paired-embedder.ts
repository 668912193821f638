import { availableParallelism } from 'node:os';
import { messageOf } from '../../../domain/errors.js';
import type { Log } from '../../../platform/log.js';
import type { Embedder } from '../embedder.js';
import { LocalEmbedder } from './local-embedder.js';
import type { DownloadProgress, ModelSource } from './messages.js';

/** Enough that storing a batch is a small part of its time. */
const BATCH_SIZE = 64;
const WORTH_SHARING = 16;
const HELPER_IDLE_MS = 10_000;

interface Helper {
  readonly embedder: LocalEmbedder;
  isReady: boolean;
}

/** Shares a backlog between two model processes, which do twice the work of one with two threads. */
export class PairedEmbedder implements Embedder {
  readonly batchSize = BATCH_SIZE;
  readonly model: string;
  private readonly main: LocalEmbedder;
  private helper?: Helper;
  private dismissal?: NodeJS.Timeout;
  /** Until then the model may still be downloading, which only one process should do. */
  private hasAnswered = false;

  constructor(
    private readonly source: ModelSource,
    private readonly log: Log,
    onDownload?: (progress: DownloadProgress) => void,
  ) {
    this.model = source.model;
    this.main = new LocalEmbedder(source, onDownload);
  }

  get pid(): number | undefined {
    return this.main.pid;
  }

  async embed(texts: readonly string[]): Promise<Float32Array[]> {
    if (this.hasAnswered && texts.length > WORTH_SHARING && availableParallelism() > 1)
      return this.share(texts);
    const vectors = await this.main.embed(texts);
    this.hasAnswered ||= vectors.length > 0;
    return vectors;
  }

  async close(): Promise<void> {
    this.hasAnswered = false;
    await Promise.all([this.main.close(), this.dismissHelper()]);
  }

  /** Each takes the next text as it comes free, with one more in hand so that it never waits. */
  private async share(texts: readonly string[]): Promise<Float32Array[]> {
    clearTimeout(this.dismissal);
    const helper = (this.helper ??= this.startHelper());
    const free = helper.isReady ? [this.main, helper.embedder] : [this.main];
    const waiting = texts.entries();
    const vectors: Float32Array[] = [];
    const work = async (embedder: LocalEmbedder) => {
      for (const [index, text] of waiting) vectors[index] = (await embedder.embed([text]))[0]!;
    };
    try {
      await Promise.all([...free, ...free].map(work));
      return vectors;
    } finally {
      clearTimeout(this.dismissal);
      this.dismissal = setTimeout(() => void this.dismissHelper(), HELPER_IDLE_MS).unref();
    }
  }

  /** No text waits while it loads the model. One that fails to is never given any. */
  private startHelper(): Helper {
    const helper: Helper = { embedder: new LocalEmbedder(this.source), isReady: false };
    helper.embedder.embed(['Ready?']).then(
      () => (helper.isReady = true),
      (error: unknown) => {
        if (this.helper !== helper) return;
        this.log.warn(
          { model: this.model },
          `Embedding goes on in one process, since a second did not start. ${messageOf(error)}`,
        );
      },
    );
    return helper;
  }

  private async dismissHelper(): Promise<void> {
    const { helper } = this;
    this.helper = undefined;
    await helper?.embedder.close();
  }
}
