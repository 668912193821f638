import type { Ledgers } from '../../stories/ledgers.js';
import { NOT_ENGLISH } from '../book/notices.js';
import type { LlmOptions } from '../readers/llm/chapter-prompts.js';
import type { LlmServer } from '../readers/llm/chat.js';
import { readInWorker } from '../readers/local/read-in-worker.js';
import type { ThreadPool } from '../readers/local/thread-pool.js';
import { countChapters, type Reader, type ReadJob } from './read-job.js';
import { readWithModel } from './read-with-model.js';

export function localReader(job: ReadJob, threads: ThreadPool): Reader {
  const { filename, options } = job.state;
  const file = { filename, bytes: job.file };
  return {
    read: (task) =>
      readInWorker(
        threads,
        { ...task, file, chapterPattern: options.chapterPattern },
        job.signal,
        (book) => {
          job.report({ chaptersTotal: countChapters(book.chapters) }).catch(() => undefined);
        },
      ),
  };
}

/** Takes the cast from another reader, and has a model make the claims. */
export function llmReader(
  job: ReadJob,
  castReader: Reader,
  ledgers: Ledgers,
  server: LlmServer,
  options: LlmOptions,
): Reader {
  return {
    async read(task) {
      const { book, reading } = await castReader.read(task);
      // The advice to use a model is no use to one who does.
      const notices = book.notices.filter((notice) => notice !== NOT_ENGLISH);
      return { book: { ...book, notices }, reading: { ...reading, claims: [] } };
    },
    readStored: () => readWithModel(ledgers, job, server, options),
  };
}
