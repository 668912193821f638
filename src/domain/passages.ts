import { getOrCreate } from '../platform/collections.js';
import { digest } from '../platform/digest.js';
import { splitSentences } from './evidence/sentences.js';
import type { Span } from './evidence/span.js';
import type { ChapterEntry } from './ledger/entries.js';
import type { Ledger } from './ledger/ledger.js';

/** A stretch of a chapter's text, of a size that search can judge as one. */
export interface Passage extends Span {
  readonly type: 'passage';
  /** Follows from its text alone, so that a new draft keeps the vectors of what it left as it was. */
  readonly id: string;
  readonly chapter: number;
  readonly text: string;
}

/** In characters. A passage ends with a paragraph from the first length on, and with a sentence by the second. */
const [LONG_ENOUGH, TOO_LONG] = [550, 900];

/** Cuts a sentence that is too long at spaces, or between any two letters where it has none. */
function* partsOf(text: string, { start, end }: Span): Generator<Span> {
  while (end - start > TOO_LONG) {
    const [part] = /^(?:.+(?=\s)|.+(?=.))/su.exec(text.slice(start, start + TOO_LONG))!;
    yield { start, end: start + part.trimEnd().length };
    start += part.length;
    start += text.slice(start, end).search(/\S/);
  }
  yield { start, end };
}

/** Each word of the text is in one. They end with paragraphs where they can, so an edit moves few of them. */
export function splitPassages(text: string): Span[] {
  const spans: { start: number; end: number }[] = [];
  for (const sentence of splitSentences(text)) {
    for (const { start, end } of partsOf(text, sentence)) {
      const last = spans.at(-1);
      const isComplete =
        !last ||
        end - last.start > TOO_LONG ||
        (last.end - last.start >= LONG_ENOUGH && text.slice(last.end, start).includes('\n'));
      if (isComplete) spans.push({ start, end });
      else last.end = end;
    }
  }
  return spans;
}

const passageCache = () => new WeakMap<ChapterEntry, readonly Passage[]>();

export function passagesOf({ load }: Ledger, chapter: ChapterEntry): readonly Passage[] {
  return getOrCreate(load.of(passageCache), chapter, () =>
    splitPassages(chapter.text).map(({ start, end }) => {
      const text = chapter.text.slice(start, end);
      return {
        type: 'passage',
        id: `p_${digest(text)}`,
        chapter: chapter.number,
        start,
        end,
        text,
      };
    }),
  );
}

export const isPassageId = (id: string) => id.startsWith('p_');
