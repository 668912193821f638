import { Worker } from 'node:worker_threads';
import { packagePath } from '../../../platform/package-path.js';

const IDLE_MS = 30_000;
/** A long novel leaves a heap that is worth more than warm code. */
const LARGEST_KEPT_HEAP = 256 * 2 ** 20;

let spare: { readonly worker: Worker; readonly dismissal: NodeJS.Timeout } | undefined;

function takeSpare(): Worker | undefined {
  const taken = spare;
  spare = undefined;
  clearTimeout(taken?.dismissal);
  return taken?.worker;
}

function startThread(): Worker {
  const worker = new Worker(packagePath('dist/reading/readers/local/reader.worker.js'), {
    execArgv: [],
  });
  const forget = () => spare?.worker === worker && takeSpare();
  return worker.on('error', forget).on('exit', forget);
}

/** A thread for one task, which the caller must end or hand back. */
export function borrowThread(): Worker {
  const worker = takeSpare() ?? startThread();
  worker.ref();
  return worker;
}

/** One thread waits a while for the next book, which its warm code reads in about half the time. */
export async function handBack(worker: Worker, heapBytes: number): Promise<void> {
  if (spare || heapBytes > LARGEST_KEPT_HEAP) return void (await worker.terminate());
  worker.unref();
  spare = { worker, dismissal: setTimeout(() => void dismissSpareThread(), IDLE_MS).unref() };
}

export async function dismissSpareThread(): Promise<void> {
  await takeSpare()?.terminate();
}
