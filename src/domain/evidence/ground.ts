import { type Caches } from '../../platform/caches.js';
import { StoryGraphError } from '../errors.js';
import type { ChapterText, ChapterTexts, Evidence } from './evidence.js';
import { locateQuote } from './locate-quote.js';
import { nearestPassage } from './nearest-passage.js';
import { MAX_QUOTE_SENTENCES, splitSentences } from './sentences.js';

/** The chapter's own slice, from the first of the chapters that holds the quote. */
export function findQuote(
  chapters: Iterable<ChapterText | undefined>,
  quote: string,
  caches: Caches,
): Evidence | undefined {
  for (const chapter of chapters) {
    const span = chapter && locateQuote(chapter, quote, caches);
    if (span)
      return {
        quote: chapter.text.slice(span.start, span.end),
        chapter: chapter.number,
        start: span.start,
      };
  }
  return undefined;
}

function notFound(
  quote: string,
  searched: readonly ChapterText[],
  where: string,
  caches: Caches,
): StoryGraphError {
  const nearest = nearestPassage(searched, quote, caches);
  const hint = nearest
    ? ` The nearest passage, in chapter ${nearest.chapter}, is: ${nearest.text}`
    : '';
  return new StoryGraphError('QUOTE_NOT_FOUND', `The quote is not in ${where}.${hint}`);
}

function checkLength(quote: string): void {
  const sentences = splitSentences(quote).length;
  if (sentences <= MAX_QUOTE_SENTENCES) return;
  throw new StoryGraphError(
    'QUOTE_TOO_LONG',
    `A quote may have ${MAX_QUOTE_SENTENCES} sentences at most, and this has ${sentences}. Keep those that prove the point.`,
  );
}

/**
 * Anchors a quote in the story's text, or throws saying why it cannot be. Where there is no text to
 * check against, it comes back unverified. `start` and `likelyChapter` choose among repeats.
 */
export function groundEvidence(
  { chapters, load: caches }: { chapters: ChapterTexts; load: Caches },
  evidence: Evidence,
  likelyChapter?: number,
): Evidence {
  const { quote, chapter, start } = evidence;
  if (evidence.offPage) return { quote, ...(chapter !== undefined && { chapter }), offPage: true };
  checkLength(quote);
  if (chapter === undefined) {
    if (chapters.size === 0) return { quote };
    const found = findQuote(
      [chapters.get(likelyChapter ?? -1), ...chapters.values()],
      quote,
      caches,
    );
    if (found) return found;
    throw notFound(quote, [...chapters.values()], 'any chapter of this story', caches);
  }
  const cited = chapters.get(chapter);
  if (!cited) return { quote, chapter };
  if (start !== undefined && cited.text.startsWith(quote, start)) return { quote, chapter, start };
  const found = findQuote([cited, ...chapters.values()], quote, caches);
  if (!found) throw notFound(quote, [cited], `chapter ${chapter}`, caches);
  if (found.chapter === chapter) return found;
  throw new StoryGraphError(
    'QUOTE_IN_OTHER_CHAPTER',
    `The quote is not in chapter ${chapter}. It stands in chapter ${found.chapter}.`,
  );
}
