import type { Span } from './span.js';

export const MAX_QUOTE_SENTENCES = 3;

const ABBREVIATIONS =
  'Mr|Mrs|Ms|Mx|Messrs|Dr|Prof|Rev|Hon|St|Ste|Sr|Jr|Esq|Capt|Col|Gen|Lt|Lieut|Maj|Sgt|Insp|Det|' +
  'Supt|Adm|Gov|Sen|Rep|Fr|Mme|Mlle|MM|Mt|Co|vs|viz|cf|e\\.g|i\\.e';

const SENTENCE_END =
  /(?<![.!?…])[.!?…]+["'”’»)\]_*]*(?=\s+["'“‘«([_*—-]*\s?[\p{Lu}\p{Lo}\d])|[。！？]+[」』”]*/gu;

// A lone capital is an initial, unless it is the pronoun.
const ENDS_IN_ABBREVIATION = new RegExp(`(?:^|[^\\p{L}'’])(?:${ABBREVIATIONS}|(?!I)\\p{Lu})$`, 'u');
const LONGEST_ABBREVIATION = 8;

/** Splits after terminal punctuation, but not after titles, initials or `"Stop!" he said`. */
export function splitSentences(text: string): Span[] {
  const sentences: Span[] = [];
  let from = 0;
  const closeAt = (end: number) => {
    const sentence = text.slice(from, end);
    const start = end - sentence.trimStart().length;
    if (start < end) sentences.push({ start, end: from + sentence.trimEnd().length });
    from = end;
  };
  for (const { 0: mark, index } of text.matchAll(SENTENCE_END)) {
    const before = text.slice(Math.max(0, index - LONGEST_ABBREVIATION), index);
    if (mark !== '.' || !ENDS_IN_ABBREVIATION.test(before)) closeAt(index + mark.length);
  }
  closeAt(text.length);
  return sentences;
}
