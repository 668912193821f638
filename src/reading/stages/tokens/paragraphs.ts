import type { Span } from '../../../domain/evidence/span.js';

/** Later stages search within a paragraph, so a text without breaks would take quadratic time. */
const LONGEST_PARAGRAPH = 12_000;

/** Where to cut an overlong paragraph, the best place first. */
const CUTS = [/\n/g, /(?<=[.!?]["”’]) /g, /(?<=[.!?]) /g, /\s/g];

/** The stretches between blank lines, without the space around them. */
export function paragraphSpans(text: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  const closeAt = (end: number) => {
    const stretch = text.slice(start, end);
    if (stretch.trim()) {
      spans.push({
        start: end - stretch.trimStart().length,
        end: start + stretch.trimEnd().length,
      });
    }
    start = end;
  };
  for (const { index: end } of text.matchAll(/\n\s*\n|$/g)) {
    while (end - start > LONGEST_PARAGRAPH) {
      closeAt(start + cutIn(text.slice(start, start + LONGEST_PARAGRAPH)));
    }
    closeAt(end);
  }
  return spans;
}

function cutIn(stretch: string): number {
  const cuts = CUTS.map((cut) => [...stretch.matchAll(cut)].at(-1)?.index ?? 0);
  return cuts.find((at) => at > stretch.length / 2) ?? stretch.length;
}
