import type { Evidence } from '../../../domain/evidence/evidence.js';
import { MAX_QUOTE_SENTENCES, splitSentences } from '../../../domain/evidence/sentences.js';

/** A longer sentence would bury the words that the model chose. */
const MAX_LENGTH = 400;

/** A model is asked for few words, since it charges for each. People need the sentence around them. */
export function inWholeSentences(text: string, evidence: Evidence): Evidence {
  const { quote, start = 0 } = evidence;
  const from = text.lastIndexOf('\n\n', start) + 1;
  const touched = splitSentences(text.slice(from, start + quote.length + 2 * MAX_LENGTH))
    .map((sentence) => ({ start: from + sentence.start, end: from + sentence.end }))
    .filter((sentence) => sentence.end > start && sentence.start < start + quote.length);
  const first = Math.min(start, touched[0]?.start ?? start);
  const whole = text.slice(first, Math.max(start + quote.length, touched.at(-1)?.end ?? 0));
  const fits = whole.length <= MAX_LENGTH && splitSentences(whole).length <= MAX_QUOTE_SENTENCES;
  return fits ? { ...evidence, quote: whole, start: first } : evidence;
}
