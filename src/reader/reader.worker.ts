import { parentPort, workerData } from 'node:worker_threads';
import type { Book } from '../books/book.js';
import { openBook } from '../books/open-book.js';
import { openChapter } from '../books/open-chapter.js';
import { StoryGraphError } from '../domain/errors.js';
import type { ReaderMessage, ReaderTask } from './read-in-worker.js';

const task = workerData as ReaderTask;
const post = (message: ReaderMessage) => parentPort?.postMessage(message);

async function open({ file, chapterPattern, asChapter }: ReaderTask): Promise<Book> {
  if (!asChapter) return openBook(file, { chapterPattern });
  const { title, text } = await openChapter(file);
  const { number, among } = asChapter;
  const chapter = { number, title: asChapter.title ?? title ?? asChapter.fallbackTitle, text };
  return {
    title: null,
    notices: [],
    chapters: [...among, chapter].sort((a, b) => a.number - b.number),
  };
}

try {
  const book = await open(task);
  post({ book });
  const { known } = task;
  const local = known && (await import('./local/read-locally.js'));
  post({ reading: local?.readLocally(book.chapters, { known }) ?? { cast: [], claims: [] } });
} catch (error) {
  if (!(error instanceof StoryGraphError)) throw error;
  post({ refusal: { code: error.code, message: error.message } });
}
