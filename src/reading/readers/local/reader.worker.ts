import { getHeapStatistics } from 'node:v8';
import { parentPort } from 'node:worker_threads';
import { StoryGraphError } from '../../../domain/errors.js';
import type { Book } from '../../book/book.js';
import { inSeries } from '../../book/in-series.js';
import { openBook } from '../../open/open-book.js';
import { openChapter } from '../../open/open-chapter.js';
import type { ReaderMessage, ReaderTask } from './read-in-worker.js';

const post = (message: ReaderMessage) => parentPort?.postMessage(message);

async function open({
  file,
  chapterPattern,
  asChapter,
  inSeries: place,
}: ReaderTask): Promise<Book> {
  if (place) return inSeries(await openBook(file, { chapterPattern }), place);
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

async function perform(task: ReaderTask): Promise<void> {
  try {
    const book = await open(task);
    post({ book });
    const { known } = task;
    const local = known && (await import('./read-locally.js'));
    const reading = (await local?.readLocally(book.chapters, known, (chapter) =>
      post({ chapter }),
    )) ?? { cast: [], claims: [] };
    post({ reading, heapBytes: getHeapStatistics().total_heap_size });
  } catch (error) {
    if (!(error instanceof StoryGraphError)) throw error;
    post({ refusal: { code: error.code, message: error.message } });
  }
}

// Any other failure ends the thread, and reaches its borrower as an error.
parentPort?.on('message', (task: ReaderTask) => void perform(task));
