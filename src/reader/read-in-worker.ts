import { Worker } from 'node:worker_threads';
import type { Book, BookChapter, BookFile } from '../books/book.js';
import { type ErrorCode, StoryGraphError } from '../domain/errors.js';
import { packagePath } from '../package-path.js';
import type { KnownCharacter, Reading } from './reading.js';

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
  { book: Book } | { reading: Reading } | { refusal: { code: ErrorCode; message: string } };

/** Opens and reads a book off the request thread. All that it used is freed when it ends. */
export async function readInWorker(
  task: ReaderTask,
  signal: AbortSignal,
  onOpened: (book: Book) => void,
): Promise<{ book: Book; reading: Reading }> {
  signal.throwIfAborted();
  const worker = new Worker(packagePath('dist/reader/reader.worker.js'), {
    workerData: task,
    execArgv: [],
  });
  try {
    return await new Promise((resolve, reject) => {
      let book: Book;
      worker.on('message', (message: ReaderMessage) => {
        if ('book' in message) onOpened((book = message.book));
        else if ('reading' in message) resolve({ book, reading: message.reading });
        else reject(new StoryGraphError(message.refusal.code, message.refusal.message));
      });
      worker.on('error', reject);
      worker.on('exit', (code) => reject(new Error(`The reader stopped with code ${code}.`)));
      signal.addEventListener('abort', () => reject(signal.reason as Error));
    });
  } finally {
    await worker.terminate();
  }
}

export const LONGEST_PREVIEW_MS = 120_000;

export async function openInWorker(task: Omit<ReaderTask, 'known'>): Promise<Book> {
  return (await readInWorker(task, AbortSignal.timeout(LONGEST_PREVIEW_MS), () => undefined)).book;
}
