import type { Block } from '../book/manuscript.js';
import { readLabel } from './label.js';
import { MAX_HEADING_LENGTH } from './title-like.js';

const LEADING_LABEL = /^([^.:—–\n]{4,30})[.:—–] ?/;

/** Parts "Chapter 3" from a long paragraph that it ran into, where the count needs it. */
export function splitRunInHeadings(blocks: readonly Block[]): readonly Block[] {
  const numbers = blocks.map(({ text }) => {
    const label = readLabel(
      text.length > MAX_HEADING_LENGTH ? (LEADING_LABEL.exec(text)?.[1] ?? '') : text,
    );
    return label?.kind === 'chapter' ? label.number : null;
  });
  const count = numbers.flatMap((number, index) => (number === null ? [] : { number, index }));
  const fitting = new Set(
    count
      .filter(
        ({ number }, i) =>
          number === (count[i - 1]?.number ?? 0) + 1 && count[i + 1]?.number !== number,
      )
      .map(({ index }) => index),
  );
  return blocks.flatMap((block, index) => {
    const isRunIn =
      count.length > 1 && fitting.has(index) && block.text.length > MAX_HEADING_LENGTH;
    const [start, label] = (isRunIn && LEADING_LABEL.exec(block.text)) || [];
    return start && label
      ? [{ ...block, text: label }, { text: block.text.slice(start.length) }]
      : block;
  });
}
