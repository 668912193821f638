import { groupBy } from '../../platform/collections.js';
import { joinLines } from '../book/manuscript.js';
import type { Heading, Outline } from './heading.js';
import type { Label } from './label.js';
import { NUMERAL, readNumeral } from './numerals.js';
import { undecorated } from './title-like.js';

const NUMBERED = new RegExp(`^((?:\\p{L}+[.:]? ){0,2}?)(${NUMERAL})(?:$|[\\s.:)–—-]+)`, 'iu');
const MIN_COUNTED_SHARE = 0.6;

/** Looser than `readLabel`, since the line is known to be a heading. */
function numberIn({ block }: Heading): Label | null {
  const heading = joinLines(undecorated(block.text));
  const [start, word = '', numeral = ''] = NUMBERED.exec(heading) ?? [];
  if (start === undefined) return null;
  const { value, style } = readNumeral(numeral);
  const series = `${word.toLowerCase()} ${style}`;
  return {
    kind: 'other',
    series,
    number: value,
    text: word + numeral,
    name: heading.slice(start.length),
  };
}

/** Where most headings count from 1, however they word it, what precedes that one is front matter. */
export function withOwnCount(outline: Outline): Outline {
  const labelled = outline.chapters.map((at) => ({ ...at, label: numberIn(at) }));
  const count = [...groupBy(labelled, ({ label }) => label?.series).values()].find(
    (alike) =>
      alike.length > Math.max(1, labelled.length * MIN_COUNTED_SHARE) &&
      alike.every(({ label }, i) => label?.number === i + 1),
  );
  if (!count) return outline;
  const after = outline.chapters.filter(({ index }) => index > count.at(-1)!.index);
  return { ...outline, chapters: [...count, ...after] };
}
