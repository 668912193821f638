import { type Caches } from '../../platform/caches.js';
import { getOrCreate } from '../../platform/collections.js';
import type { ChapterText } from './evidence.js';
import { splitSentences } from './sentences.js';

const MAX_SHOWN_LENGTH = 300;

const wordsOf = (text: string) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));

const sentencesOf = (text: string) =>
  splitSentences(text).map(({ start, end }) => ({
    start,
    end,
    words: wordsOf(text.slice(start, end)),
  }));

const sentenceCache = () => new WeakMap<ChapterText, ReturnType<typeof sentencesOf>>();

/** The sentence that shares the largest part of its words with the quote. */
export function nearestPassage(
  chapters: Iterable<ChapterText>,
  quote: string,
  caches: Caches,
): { chapter: number; text: string } | undefined {
  const sought = [...wordsOf(quote)];
  let nearest: { chapter: number; text: string } | undefined;
  let best = -1;
  for (const chapter of chapters) {
    for (const { start, end, words } of getOrCreate(caches.of(sentenceCache), chapter, () =>
      sentencesOf(chapter.text),
    )) {
      const overlap =
        sought.filter((word) => words.has(word)).length / (sought.length + words.size + 1);
      if (overlap <= best) continue;
      best = overlap;
      const text = chapter.text.slice(start, Math.min(end, start + MAX_SHOWN_LENGTH));
      nearest = { chapter: chapter.number, text: text.replace(/\s+/g, ' ') };
    }
  }
  return nearest;
}
