import type { Ledgers } from '../../stories/ledgers.js';
import { NOT_ENGLISH } from '../book/notices.js';
import type { LlmOptions } from '../readers/llm/chapter-prompts.js';
import type { LlmServer } from '../readers/llm/chat.js';
import { countCast } from '../readers/llm/count-cast.js';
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
        ({ chapters }, chapter) => {
          const chaptersRead = countChapters(chapters.filter(({ number }) => number <= chapter));
          job
            .report({ chaptersRead, chaptersTotal: countChapters(chapters) })
            .catch(() => undefined);
        },
      ),
  };
}

/** Has `opener` only open the file, and leaves both the cast and the claims to a model. */
export function llmReader(
  job: ReadJob,
  opener: Reader,
  ledgers: Ledgers,
  server: LlmServer,
  options: LlmOptions,
): Reader {
  return {
    async read({ known = [], ...place }) {
      const { book } = await opener.read(place);
      const cast = countCast(book.chapters, known, job.state.options.cast ?? []);
      // The advice to use a model is no use to one who does.
      const notices = book.notices.filter((notice) => notice !== NOT_ENGLISH);
      return { book: { ...book, notices }, reading: { cast, claims: [] } };
    },
    readStored: () => readWithModel(ledgers, job, server, options),
  };
}
