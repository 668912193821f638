import { on } from 'node:events';
import type { Worker } from 'node:worker_threads';
import type { Book, BookChapter, BookFile } from '../../book/book.js';
import { type ErrorCode, StoryGraphError } from '../../../domain/errors.js';
import { borrowThread, handBack } from './reader-threads.js';
import type { KnownCharacter, Reading } from '../../reader.js';

export interface ReaderTask {
  readonly file: BookFile;
  readonly chapterPattern?: string;
  /** Makes the file one chapter among others, instead of a whole book. */
  readonly asChapter?: {
    readonly number: number;
    readonly title?: string;
    readonly fallbackTitle: string;
    readonly among: readonly BookChapter[];
  };
  /** Without it, the book is only opened. */
  readonly known?: readonly KnownCharacter[];
}

export type ReaderMessage =
  | { book: Book }
  | { reading: Reading; heapBytes: number }
  | { refusal: { code: ErrorCode; message: string } };

/** Opens and reads a book off the request thread. */
export async function readInWorker(
  task: ReaderTask,
  signal: AbortSignal,
  onOpened: (book: Book) => void,
): Promise<{ book: Book; reading: Reading }> {
  signal.throwIfAborted();
  const worker = borrowThread();
  try {
    const { heapBytes, ...result } = await perform(worker, task, signal, onOpened);
    await handBack(worker, heapBytes);
    return result;
  } catch (error) {
    await worker.terminate();
    throw signal.aborted ? signal.reason : error;
  }
}

async function perform(
  worker: Worker,
  task: ReaderTask,
  signal: AbortSignal,
  onOpened: (book: Book) => void,
): Promise<{ book: Book; reading: Reading; heapBytes: number }> {
  let book!: Book;
  worker.postMessage(task);
  const messages = on(worker, 'message', { signal, close: ['exit'] });
  for await (const [message] of messages as AsyncIterable<[ReaderMessage]>) {
    if ('book' in message) onOpened((book = message.book));
    else if ('reading' in message) return { book, ...message };
    else throw new StoryGraphError(message.refusal.code, message.refusal.message);
  }
  throw new Error('The reader stopped before it had finished.');
}

export const LONGEST_PREVIEW_MS = 120_000;

export async function openInWorker(task: Omit<ReaderTask, 'known'>): Promise<Book> {
  return (await readInWorker(task, AbortSignal.timeout(LONGEST_PREVIEW_MS), () => undefined)).book;
}
