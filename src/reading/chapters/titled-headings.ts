import { groupBy } from '../../platform/collections.js';
import { shareOf } from '../book/statistics.js';
import { divides, type Heading, type Outline, uncounted, withoutOuterSections } from './heading.js';
import { headingKey, isCapitals, isTitleLike, undecorated } from './title-like.js';

/** With less under a typical line than this, the lines are speakers, signs or signatures. */
const MIN_GUESSED_LENGTH = 500;
const GUESSED = 'Chapters were guessed from lines that look like titles';
const MAX_EPIGRAPH_LENGTH = 400;
const MAX_GUESSED_WORDS = 10;
const NO_TITLE = /^(?:by |the end\W?$|finis\W?$|["“‘'[(—–])|[,:;]$/i;

/** The outermost level of the file's own headings that has chapters under it. */
export function markedOutline(all: readonly Heading[], parts: readonly Heading[]): Outline | null {
  const isPart = new Set(parts);
  const marked = all.filter((at) => at.block.level && !isPart.has(at));
  const [outer, inner] = [...groupBy(marked, ({ block }) => block.level ?? 0)]
    .sort(([a], [b]) => a - b)
    .map(([, headings]) => headings)
    .filter((headings) =>
      divides(withoutOuterSections(headings, all).length > 1 ? headings : [], all, 1),
    );
  if (!outer) return null;
  const chaptersOf = (headings: Heading[]) => withoutOuterSections(headings, all).map(uncounted);
  const holders = chaptersOf(outer);
  const opensOnInner = ({ index, offset }: Heading) => {
    const next = all.find((at) => at.index > index && at.block.level);
    return (
      !!next &&
      next.block.level === inner?.[0]?.block.level &&
      next.offset - offset <= MAX_EPIGRAPH_LENGTH
    );
  };
  const areParts =
    inner &&
    inner.length > holders.length &&
    shareOf(holders, opensOnInner) === 1 &&
    !inner.some(({ label }) => label?.name === '');
  return areParts ? { chapters: chaptersOf(inner), parts: holders } : { chapters: holders, parts };
}

function looksLikeTitle({ block }: Heading): boolean {
  const text = undecorated(block.text);
  return (
    isTitleLike(text) &&
    !text.includes('\n') &&
    !NO_TITLE.test(text) &&
    text.split(' ').length <= MAX_GUESSED_WORDS
  );
}

function linesBeside(all: readonly Heading[], parts: readonly Heading[]): Heading[] {
  const isPart = new Set(parts);
  return all.filter((at) => !isPart.has(at) && !at.block.kind);
}

/** The lines that the contents list names. `listed` holds the `headingKey` of each of its entries. */
export function listedOutline(
  all: readonly Heading[],
  parts: readonly Heading[],
  listed: ReadonlySet<string>,
): Outline | null {
  const named = linesBeside(all, parts).filter(
    ({ block }) => isTitleLike(block.text) && listed.has(headingKey(block.text)),
  );
  const chapters = withoutOuterSections(named, all);
  return divides(chapters, all, 1) ? { chapters: chapters.map(uncounted), parts } : null;
}

/** Lines that stand alone, and look alike. */
export function guessedOutline(all: readonly Heading[], parts: readonly Heading[]): Outline | null {
  const titles = linesBeside(all, parts).filter(looksLikeTitle);
  const unpunctuated = titles.filter(({ block }) => !/[.!?]$/.test(block.text));
  const chapters = [
    titles.filter(({ block, index }) => block.setOff ?? index === 0),
    unpunctuated.filter(({ block }) => isCapitals(block.text)),
    titles.filter(({ block }) => isCapitals(block.text)),
    unpunctuated,
  ]
    .map((alike) => withoutOuterSections(alike, all))
    // A second line, such as a date, belongs to the heading above it.
    .map((alike) => alike.filter(({ index }, i) => alike[i - 1]?.index !== index - 1))
    .find((alike) => divides(alike, all, MIN_GUESSED_LENGTH));
  return chapters ? { chapters: chapters.map(uncounted), parts, doubt: GUESSED } : null;
}
