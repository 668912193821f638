import { groupBy } from '../../platform/collections.js';
import { divides, type Heading, lengthsUnder, startsInTime } from './heading.js';
import type { Label } from './label.js';
import { isTitleLike } from './title-like.js';

/** With less under a typical number than this, the numbers are a list. */
const MIN_COUNTED_LENGTH = 20;

const numberOf = (heading?: Heading) => heading?.label?.number ?? NaN;

export function ofKind(all: readonly Heading[], ...kinds: Label['kind'][]): Heading[] {
  return all.filter(({ label }) => label && kinds.includes(label.kind));
}

export function countsOf(headings: readonly Heading[]): number {
  return headings.filter((heading) => numberOf(heading) === 1).length;
}

/**
 * Headings that name their kind need not be in order, since drafts often are not. But a line of
 * the story can read like one; it shows by interrupting a count that goes on without it.
 */
export function keywordHeadings(all: readonly Heading[], kind: Label['kind']): Heading[] {
  const headings = ofKind(all, kind);
  const areMarked = headings.filter(({ block }) => block.level).length > headings.length / 2;
  const kept = headings.filter(({ label, block }, i) => {
    const [before, after] = [numberOf(headings[i - 1]), numberOf(headings[i + 1])];
    const own = label?.number;
    const isSentence = !!label?.name && !isTitleLike(label.name);
    const interrupts = after === before + 1 && own !== before && own !== after;
    if (block.level) return true;
    if (isSentence || areMarked)
      return own === before + 1 || (after === (own ?? NaN) + 1 && own !== before && !interrupts);
    return !interrupts;
  });
  const isWhole = kept.length > 1 || (startsInTime(kept, all) && lengthsUnder(kept, all)[0] !== 0);
  return isWhole ? kept : [];
}

/** The headings that count up from the first, allowing for a lost one and for new volumes. */
function inSequence(headings: readonly Heading[], parts: readonly Heading[]): Heading[] {
  const kept: Heading[] = [];
  let nextPart = 0;
  headings.forEach((heading, i) => {
    const passed = nextPart;
    while ((parts[nextPart]?.index ?? Infinity) < heading.index) nextPart++;
    const [last, own, next] = [numberOf(kept.at(-1)), numberOf(heading), numberOf(headings[i + 1])];
    const starts = kept.length === 0 && own <= 1 && next !== own;
    const follows = own === last + 1 || (own === last + 2 && next !== last + 1);
    const restarts =
      kept.length > 0 && own === 1 && (nextPart > passed || (next === 2 && last > 1));
    if (starts || follows || restarts) kept.push(heading);
  });
  return kept;
}

/** Numbers alone, or after a word such as "Day", which are headings only if they count up. */
export function sequenceHeadings(all: readonly Heading[], parts: readonly Heading[]): Heading[] {
  const loose = ofKind(all, 'bare', 'other');
  const series = [
    ...groupBy(loose, ({ label }) => `${label?.series} ${label?.name === ''}`).values(),
    ...groupBy(loose, ({ label }) => label?.series).values(),
  ].filter(({ length }) => length > 1);
  // A count that starts again with no new volume is of sections within chapters.
  const merit = (headings: Heading[]) =>
    headings.length / Math.max(1, countsOf(headings) - parts.length) ** 2;
  const sequences = series
    .map((headings) => withoutLists(headings, all))
    .map((headings) => inSequence(headings, parts))
    .filter((headings) => divides(headings, all, MIN_COUNTED_LENGTH));
  return sequences.sort((a, b) => merit(b) - merit(a))[0] ?? [];
}

/** Numbered lines that follow one another with nothing between are a list in the story. */
function withoutLists(headings: readonly Heading[], all: readonly Heading[]): Heading[] {
  const continues = (before?: Heading, after?: Heading) =>
    before?.label?.series === after?.label?.series && numberOf(after) === numberOf(before) + 1;
  return headings.filter(
    (at) =>
      at.block.level ?? (!continues(all[at.index - 1], at) && !continues(at, all[at.index + 1])),
  );
}
