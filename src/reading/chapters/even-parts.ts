import { splitSentences } from '../../domain/evidence/sentences.js';
import type { BookChapter } from '../book/book.js';
import { type Block, textOf } from '../book/manuscript.js';

/** About 3,000 words, the length of a usual chapter. */
const PART_LENGTH = 17_000;

/** The first paragraph break in the window, else the first sentence's end, else a space. */
function breakIn(window: string): number {
  const paragraph = window.indexOf('\n\n');
  if (paragraph >= 0) return paragraph;
  const sentence = splitSentences(window)[1]?.start ?? window.search(/\s/);
  const splitsSurrogates = /^[\udc00-\udfff]/.test(window);
  return sentence >= 0 ? sentence : Number(splitsSurrogates);
}

/** For a text with no headings. */
export function evenParts(blocks: readonly Block[]): BookChapter[] {
  const text = textOf(blocks);
  const count = Math.max(1, Math.round(text.length / PART_LENGTH));
  const starts = Array.from({ length: count }, (_, i) => {
    const target = Math.floor((text.length * i) / count);
    return i === 0 ? 0 : target + breakIn(text.slice(target, target + PART_LENGTH / 2));
  });
  return starts.map((start, i) => ({
    number: i + 1,
    title: `Part ${i + 1}`,
    text: text.slice(start, starts[i + 1]).trim(),
  }));
}
