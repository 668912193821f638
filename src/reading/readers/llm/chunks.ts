import { MAX_QUOTE_SENTENCES, splitSentences } from '../../../domain/evidence/sentences.js';
import type { Span } from '../../../domain/evidence/span.js';
import { digest } from '../../../platform/digest.js';

export interface Chunk extends Span {
  readonly text: string;
  readonly hash: string;
}

/** Leaves room for the overlap. */
const SLACK = 1.1;
/** How much a repair is shown on either side of a quote. */
const EXCERPT_MARGIN = 500;

/** On the high side for English, and about a token a character for other scripts. */
export function estimateTokens(text: string): number {
  const wide = text.match(/[\u0370-\u1fff\u2070-\uffff]/g)?.length ?? 0;
  return Math.ceil((text.length - wide) / 3.3) + wide;
}

/** Sentences, with any that would not fit cut into pieces that do. */
function* piecesOf(
  text: string,
  { start, end }: Span,
  maxTokens: number,
): Generator<Span & { tokens: number }> {
  for (const sentence of splitSentences(text.slice(start, end))) {
    const [from, to] = [start + sentence.start, start + sentence.end];
    const step =
      estimateTokens(text.slice(from, to)) < maxTokens ? to - from : Math.ceil(maxTokens / 2);
    for (let at = from; at < to; at += step) {
      const piece = { start: at, end: Math.min(to, at + step) };
      yield { ...piece, tokens: estimateTokens(text.slice(piece.start, piece.end)) + 1 };
    }
  }
}

/** Covers the whole span. Chunks overlap by two sentences where there is room, so no quote is cut in two. */
export function chunksOf(text: string, span: Span, maxTokens: number): Chunk[] {
  const pieces = [...piecesOf(text, span, maxTokens)];
  const total = pieces.reduce((sum, { tokens }) => sum + tokens, 0);
  // Of about one size, since a short last one would pay for the instructions with little to show.
  const size = Math.min(maxTokens, (total / Math.ceil(total / maxTokens)) * SLACK);
  const chunks: Chunk[] = [];
  for (let first = 0; first < pieces.length;) {
    let [next, tokens] = [first + 1, pieces[first]!.tokens];
    while (next < pieces.length && tokens + pieces[next]!.tokens <= size)
      tokens += pieces[next++]!.tokens;
    const [start, end] = [pieces[first]!.start, pieces[next - 1]!.end];
    chunks.push({ start, end, text: text.slice(start, end), hash: digest(text.slice(start, end)) });
    first =
      next === pieces.length
        ? next
        : next - Math.min(MAX_QUOTE_SENTENCES - 1, Math.floor((next - first) / 3));
  }
  return chunks;
}

/** The chunk with only the text around some spans of its chapter. All of it, if that saves little. */
export function excerptsOf(chunk: Chunk, spans: readonly Span[]): Chunk {
  const excerpts: string[] = [];
  let shownTo = 0;
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const from = Math.max(shownTo, start - chunk.start - EXCERPT_MARGIN);
    const to = Math.max(from, end - chunk.start + EXCERPT_MARGIN);
    excerpts.push((from > shownTo ? '\n[…]\n' : '') + chunk.text.slice(from, to));
    shownTo = to;
  }
  const text = excerpts.join('').toWellFormed();
  return text.length > chunk.text.length / 2 ? chunk : { ...chunk, text, hash: digest(text) };
}
