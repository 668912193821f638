import type { BookFile } from '../book/book.js';
import { emptyLedger } from '../../domain/ledger/ledger.js';
import { planConfigure } from '../../domain/writes/configure.js';
import { Draft } from '../../domain/writes/draft.js';
import {
  ChapterPrompts,
  type ChunkPrompt,
  type LlmOptions,
} from '../readers/llm/chapter-prompts.js';
import { LONGEST_PREVIEW_MS, readInWorker } from '../readers/local/read-in-worker.js';
import { keysOfCast, recordCast } from '../record/record-cast.js';
import { byChapter, recordChapter } from '../record/record-chapter.js';

/** The prompts of a first reading, before any answer has added relationships and summaries to them. */
export async function previewPrompts(
  file: BookFile,
  chapterPattern: string | undefined,
  options: LlmOptions,
): Promise<(ChunkPrompt & { chapter: number })[]> {
  const {
    book,
    reading: { cast },
  } = await readInWorker(
    { file, chapterPattern, known: [] },
    AbortSignal.timeout(LONGEST_PREVIEW_MS),
    () => undefined,
  );
  const [draft, keys] = [new Draft(emptyLedger('preview', ''), 0), keysOfCast('preview', cast, [])];
  planConfigure(draft, { title: book.title });
  recordCast(draft, cast, keys, () => true);
  for (const chapter of byChapter(book, { cast, claims: [] }, keys)) recordChapter(draft, chapter);
  return [...draft.ledger.chapters.values()].flatMap((chapter) =>
    new ChapterPrompts(draft.ledger, chapter, options).whole().map((prompt) => ({
      ...prompt,
      chapter: chapter.number,
    })),
  );
}
