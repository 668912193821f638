import { type ChildProcess, spawn } from 'node:child_process';
import { holdParent } from '../../../platform/hold-parent.js';
import { packagePath } from '../../../platform/package-path.js';
import type { Embedder } from '../embedder.js';
import { closedError, unavailable } from '../unavailable.js';
import type { DownloadProgress, ModelMessage, ModelSource } from './messages.js';

interface Call {
  resolve(vectors: Float32Array[]): void;
  reject(error: Error): void;
}

/** Runs a model in a child process, which starts at first use and again after any failure. */
export class LocalEmbedder implements Embedder {
  readonly model: string;
  private child: ChildProcess | undefined;
  private readonly waiting: Call[] = [];
  private closed = false;

  constructor(
    private readonly source: ModelSource,
    private readonly onDownload?: (progress: DownloadProgress) => void,
  ) {
    this.model = source.model;
  }

  /** Undefined while no model process runs. */
  get pid(): number | undefined {
    return this.child?.pid;
  }

  async embed(texts: readonly string[]): Promise<Float32Array[]> {
    if (this.closed) throw closedError();
    if (texts.length === 0) return [];
    const child = (this.child ??= this.start());
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      holdParent(child, true);
      // A message is only lost when the child has died, and its exit says more.
      child.send(texts, () => undefined);
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    const { child } = this;
    if (!child) return;
    const exited = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
    holdParent(child, true);
    this.abandon(child, closedError());
    await exited;
  }

  private start(): ChildProcess {
    const program = packagePath('dist/search/embedding/local/model-process.js');
    const child = spawn(process.execPath, [program, JSON.stringify(this.source)], {
      // A process group of its own keeps the terminal's Ctrl-C from it while the parent drains.
      detached: true,
      env: process.env,
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      windowsHide: true,
    });
    const crashed = (cause: string) =>
      this.abandon(
        child,
        unavailable(
          `The embedding process stopped (${cause}). The next call starts it again; if this ` +
            'repeats, check the free memory, or use an OpenAI-compatible embedder.',
        ),
      );
    child.on('message', (message: ModelMessage) => this.receive(child, message));
    child.on('error', (error) => crashed(error.message));
    child.on('exit', (code, signal) => crashed(signal ?? `exit code ${code}`));
    return child;
  }

  private receive(child: ChildProcess, message: ModelMessage): void {
    if (child !== this.child) return;
    switch (message.kind) {
      case 'download':
        return this.onDownload?.(message.progress);
      case 'failure':
        return this.abandon(child, unavailable(message.message));
      case 'vectors':
        // As they arrive, the vectors are views into the whole message.
        this.waiting.shift()?.resolve(message.vectors.map((vector) => new Float32Array(vector)));
        holdParent(child, this.waiting.length > 0);
    }
  }

  private abandon(child: ChildProcess, error: Error): void {
    if (child !== this.child) return;
    this.child = undefined;
    child.kill('SIGKILL');
    for (const call of this.waiting.splice(0)) call.reject(error);
  }
}
