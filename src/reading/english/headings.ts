import type { Paragraph, Token } from '../doc/text.js';
import { isPunctuation } from './grammar.js';

export const DOCUMENT =
  /\b(?:journal|diary|narrative|letter|story|tale|account|statement|memorandum|log|note|telegram|report)\b/i;
export const LONGEST_HEADING = 14;

/** The writer, then the reader, in a heading such as "Letter from Ann to Hugh". */
export function namedInHeading({ tokens, speeches, source, start, end }: Paragraph): Token[] {
  const line = source.slice(start, end);
  // A line in italics is set off as a heading, and has room for degrees and places.
  const longest = /^[_*].*[_*]\.?$/s.test(line) ? LONGEST_HEADING * 4 : LONGEST_HEADING;
  if (tokens.length > longest || speeches.length > 0) return [];
  const shape = tokens
    .filter((token) => !isPunctuation(token))
    .map(({ person, word }) => (person ? 'X' : word));
  const isHeading =
    DOCUMENT.test(line.replaceAll('_', ' ')) || /^(?:from )?X to X$/.test(shape.join(' '));
  const isProse = tokens.some(
    ({ pos, word }) => pos === 'PRON' || word === 'was' || word === 'said',
  );
  return isHeading && !isProse ? tokens.filter(({ person }) => person) : [];
}
