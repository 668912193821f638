import type { Span } from '../../../domain/evidence/span.js';

/** A stretch of a paragraph in which nothing about its look changes. */
export interface Run extends Span {
  readonly text: string;
  readonly isItalic: boolean;
  /** The spans that cover it. */
  readonly within: readonly Span[];
}

const PARAGRAPH = /[^\r\n]+(?:\r?\n[^\r\n]+)*/g;
const ITALICS = /(?<![\p{L}\p{N}_])_[^_]+_(?![\p{L}\p{N}_])/gu;

function spansOf(pattern: RegExp, text: string, offset = 0): Span[] {
  return [...text.matchAll(pattern)].map(({ 0: match, index }) => ({
    start: offset + index,
    end: offset + index + match.length,
  }));
}

const covers = (outer: Span, inner: Span) => outer.start <= inner.start && inner.end <= outer.end;

/** Cuts a text into paragraphs of runs. Spans may overlap, and may cross paragraphs. */
export function paragraphsOf(text: string, spans: readonly Span[] = []): Run[][] {
  return spansOf(PARAGRAPH, text).map((paragraph) => {
    const italics = spansOf(ITALICS, text.slice(paragraph.start, paragraph.end), paragraph.start);
    const underscores = new Set(italics.flatMap(({ start, end }) => [start, end - 1]));
    const edges = [paragraph, ...spans].flatMap(({ start, end }) => [start, end]);
    const cuts = [...new Set([...edges, ...[...underscores].flatMap((at) => [at, at + 1])])]
      .filter((cut) => cut >= paragraph.start && cut <= paragraph.end)
      .sort((a, b) => a - b);
    return cuts.slice(1).flatMap((end, index) => {
      const run = { start: cuts[index]!, end };
      if (underscores.has(run.start)) return [];
      return {
        ...run,
        text: text.slice(run.start, end),
        isItalic: italics.some((span) => covers(span, run)),
        within: spans.filter((span) => covers(span, run)),
      };
    });
  });
}
