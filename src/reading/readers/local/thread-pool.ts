import { Worker } from 'node:worker_threads';
import { packagePath } from '../../../platform/package-path.js';

const IDLE_MS = 30_000;
/** A long novel leaves a heap that is worth more than warm code. */
const LARGEST_KEPT_HEAP = 256 * 2 ** 20;

/** Keeps one idle thread for the next book, which its warm code reads in about half the time. */
export class ThreadPool {
  private idle?: { readonly worker: Worker; readonly timer: NodeJS.Timeout };

  /** A thread for one task, which the caller must end or release. */
  acquire(): Worker {
    const worker = this.takeIdle() ?? this.start();
    worker.ref();
    return worker;
  }

  async release(worker: Worker, heapBytes: number): Promise<void> {
    if (this.idle || heapBytes > LARGEST_KEPT_HEAP) return void (await worker.terminate());
    worker.unref();
    this.idle = { worker, timer: setTimeout(() => void this.close(), IDLE_MS).unref() };
  }

  async close(): Promise<void> {
    await this.takeIdle()?.terminate();
  }

  private takeIdle(): Worker | undefined {
    const { worker, timer } = this.idle ?? {};
    this.idle = undefined;
    clearTimeout(timer);
    return worker;
  }

  private start(): Worker {
    const worker = new Worker(packagePath('dist/reading/readers/local/reader.worker.js'), {
      execArgv: [],
    });
    const forget = () => this.idle?.worker === worker && this.takeIdle();
    return worker.on('error', forget).on('exit', forget);
  }
}
