import { on } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { type ErrorCode, StoryGraphError } from '../../../domain/errors.js';
import type { NamedFile } from '../../../domain/files/text-file.js';
import type { Book, BookChapter } from '../../book/book.js';
import type { SeriesPlace } from '../../book/in-series.js';
import type { KnownCharacter, Reading } from '../../reader.js';
import { type ThreadPool } from './thread-pool.js';

export interface ReaderTask {
  readonly file: NamedFile;
  readonly chapterPattern?: string;
  /** Makes the file one chapter among others, instead of a whole book. */
  readonly asChapter?: {
    readonly number: number;
    readonly title?: string;
    readonly fallbackTitle: string;
    readonly among: readonly BookChapter[];
  };
  readonly inSeries?: SeriesPlace;
  /** Without it, the book is only opened. */
  readonly known?: readonly KnownCharacter[];
}

export type ReaderMessage =
  | { book: Book }
  | { chapter: number }
  | { reading: Reading; heapBytes: number }
  | { refusal: { code: ErrorCode; message: string } };

/** Told when the book is open, and then of each chapter that has been read. */
type OnProgress = (book: Book, chapter: number) => void;

/** Opens and reads a book off the request thread. */
export async function readInWorker(
  threads: ThreadPool,
  task: ReaderTask,
  signal: AbortSignal,
  onProgress: OnProgress = () => undefined,
): Promise<{ book: Book; reading: Reading }> {
  signal.throwIfAborted();
  const worker = threads.acquire();
  try {
    const { heapBytes, book, reading } = await perform(worker, task, signal, onProgress);
    await threads.release(worker, heapBytes);
    return { book: { ...book, notices: [...book.notices, ...(reading.notices ?? [])] }, reading };
  } catch (error) {
    await worker.terminate();
    throw signal.aborted ? signal.reason : error;
  }
}

async function perform(
  worker: Worker,
  task: ReaderTask,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<{ book: Book; reading: Reading; heapBytes: number }> {
  let book!: Book;
  worker.postMessage(task);
  const messages = on(worker, 'message', { signal, close: ['exit'] });
  for await (const [message] of messages as AsyncIterable<[ReaderMessage]>) {
    if ('book' in message) onProgress((book = message.book), 0);
    else if ('chapter' in message) onProgress(book, message.chapter);
    else if ('reading' in message) return { book, ...message };
    else throw new StoryGraphError(message.refusal.code, message.refusal.message);
  }
  throw new Error('The reader stopped before it had finished.');
}
