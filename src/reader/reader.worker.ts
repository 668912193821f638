import { parentPort, workerData } from 'node:worker_threads';
import { openBook } from '../books/open-book.js';
import { StoryGraphError } from '../domain/errors.js';
import { readLocally } from './local/read-locally.js';
import type { ReaderMessage, ReaderTask } from './read-in-worker.js';

const { file, known } = workerData as ReaderTask;
const post = (message: ReaderMessage) => parentPort?.postMessage(message);

try {
  const book = await openBook(file);
  post({ book });
  post({ reading: readLocally(book.chapters, { known }) });
} catch (error) {
  if (!(error instanceof StoryGraphError)) throw error;
  post({ refusal: { code: error.code, message: error.message } });
}
