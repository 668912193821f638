import { emptyLedger } from '../../domain/ledger/ledger.js';
import { addChapters } from '../../domain/writes/chapters.js';
import { planConfigure } from '../../domain/writes/configure.js';
import { Draft } from '../../domain/writes/draft.js';
import type { Book } from '../book/book.js';
import {
  ChapterPrompts,
  type ChunkPrompt,
  type LlmOptions,
} from '../readers/llm/chapter-prompts.js';

/** The prompts of a first reading, before any answer has added characters and summaries to them. */
export function previewPrompts(
  book: Book,
  options: LlmOptions,
  contextTokens: number,
): (ChunkPrompt & { chapter: number })[] {
  const draft = new Draft(emptyLedger('preview', ''), 0);
  planConfigure(draft, { title: book.title });
  addChapters(draft, book.chapters);
  return [...draft.ledger.chapters.values()].flatMap((chapter) =>
    new ChapterPrompts(draft.ledger, chapter, options)
      .whole(contextTokens)
      .map((prompt) => ({ ...prompt, chapter: chapter.number })),
  );
}
