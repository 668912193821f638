import { emptyLedger } from '../../domain/ledger/ledger.js';
import { planConfigure } from '../../domain/writes/configure.js';
import { Draft } from '../../domain/writes/draft.js';
import type { Book } from '../book/book.js';
import type { CastMember } from '../reader.js';
import {
  ChapterPrompts,
  type ChunkPrompt,
  type LlmOptions,
} from '../readers/llm/chapter-prompts.js';
import { keysOfCast, recordCast } from '../record/record-cast.js';
import { byChapter, recordChapter } from '../record/record-chapter.js';

/** The prompts of a first reading, before any answer has added relationships and summaries to them. */
export function previewPrompts(
  book: Book,
  cast: readonly CastMember[],
  options: LlmOptions,
): (ChunkPrompt & { chapter: number })[] {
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
