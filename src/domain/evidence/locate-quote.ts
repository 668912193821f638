import { Caches } from '../../platform/caches.js';
import { getOrCreate } from '../../platform/collections.js';
import type { ChapterText } from './evidence.js';
import type { Span } from './span.js';

/** Text without the differences that matching forgives, and where each of its units came from. */
interface Folded {
  readonly text: string;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
}

// Normalising is quadratic in a run of marks, so a token takes 30, as Unicode's stream-safe format does.
const TOKENS =
  /([_*\u00ad\u200b\u2060\ufeff]+)|(\s+)|([-‐-―−⸺⸻]+)|(["'`‘’‚‛“”„‟«»‹›ʼ′″])|([!#-&()+,./0-9:-^a-~]+(?!\p{M}))|[^]\p{M}{0,30}/gu;
const EMPHASIS = /[_*]/;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

function fold(source: string): Folded {
  const parts: string[] = [];
  const starts: number[] = [];
  const ends: number[] = [];
  const emit = (form: string, start: number, end: number) => {
    parts.push(form);
    for (let unit = 0; unit < form.length; unit++) {
      starts.push(start);
      ends.push(end);
    }
  };
  for (const {
    0: token,
    1: ignored,
    2: space,
    3: dash,
    4: mark,
    5: plain,
    index,
  } of source.matchAll(TOKENS)) {
    const [last, end] = [parts.at(-1), index + token.length];
    if (plain) {
      parts.push(plain);
      for (let unit = index; unit < end; unit++) {
        starts.push(unit);
        ends.push(unit + 1);
      }
    } else if (dash) {
      // Spaces around a dash are part of its style.
      if (last === ' ') for (const list of [parts, starts, ends]) list.pop();
      if (parts.at(-1) !== '-') emit('-', index, end);
    } else if (space) {
      if (last !== ' ' && last !== '-') emit(' ', index, end);
    } else if (!ignored) emit(mark ? '"' : token.normalize('NFKC'), index, end);
  }
  return { text: parts.join(''), starts: Int32Array.from(starts), ends: Int32Array.from(ends) };
}

const foldCache = () => new WeakMap<ChapterText, Folded>();

/** Takes in the italics marks that stand just outside, so that the slice does not hold half a pair. */
function withEmphasis(text: string, quote: string, { start, end }: Span): Span {
  if (!EMPHASIS.test(quote + text.slice(start, end))) return { start, end };
  while (EMPHASIS.test(text.charAt(start - 1))) start -= 1;
  while (EMPHASIS.test(text.charAt(end))) end += 1;
  return { start, end };
}

/**
 * The first place where the quote stands, forgiving line wraps, styles of quotation mark and dash,
 * italics marks and Unicode forms. Whole words win: "he left" is not sought inside "she left".
 */
export function locateQuote(
  chapter: ChapterText,
  quote: string,
  caches = new Caches(),
): Span | undefined {
  const needle = fold(quote).text.trim();
  if (!needle) return undefined;
  const { text, starts, ends } = getOrCreate(caches.of(foldCache), chapter, () =>
    fold(chapter.text),
  );
  const splitsWord = (at: number) =>
    WORD_CHARACTER.test(text.charAt(at - 1)) && WORD_CHARACTER.test(text.charAt(at));
  const first = text.indexOf(needle);
  if (first < 0) return undefined;
  let whole = first;
  while (whole >= 0 && (splitsWord(whole) || splitsWord(whole + needle.length))) {
    whole = text.indexOf(needle, whole + 1);
  }
  const at = whole < 0 ? first : whole;
  return withEmphasis(chapter.text, quote, {
    start: starts[at]!,
    end: ends[at + needle.length - 1]!,
  });
}
