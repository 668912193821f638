import { sumBy } from '../../platform/collections.js';
import type { Block } from '../book/manuscript.js';
import { countsOf, keywordHeadings, ofKind, sequenceHeadings } from './counted-headings.js';
import {
  candidatesOf,
  divides,
  type Heading,
  lengthsUnder,
  type Outline,
  uncounted,
  withoutOuterSections,
} from './heading.js';
import { withOwnCount } from './own-count.js';
import { isTitleLike } from './title-like.js';
import { guessedOutline, listedOutline, markedOutline } from './titled-headings.js';

interface Weighed {
  readonly outline: Outline;
  readonly merit: number;
  /** It has none of the file's own headings. */
  readonly isRival?: boolean;
}

function sharedWith(marked: Outline, counted: readonly Heading[]): number {
  const indexes = new Set(marked.chapters.map(({ index }) => index));
  return counted.filter(({ index }) => indexes.has(index) || indexes.has(index + 1)).length;
}

/** Whether the file's own headings are the chapters, and the numbers only a few or within them. */
function outranks(marked: Outline, counted: readonly Heading[]): boolean {
  const [shared, { length }] = [sharedWith(marked, counted), marked.chapters];
  const kind = counted[0]?.label?.kind;
  if (kind === 'chapter') return counted.length === 1 && length > 2;
  if (shared > 0) return shared * 2 < length && kind !== 'act';
  if (kind === 'scene' || kind === 'act') return counted.length === 1;
  return countsOf(counted) > 1 || counted.length < length;
}

/** How much each kind of heading is trusted, other things being equal. */
const TRUST = {
  chapter: 1,
  scene: 0.95,
  act: 0.9,
  sequence: 0.85,
  named: 0.65,
  guessed: 0.4,
  parts: 0.2,
};
/** Prefaces and afterwords may take this share of a book before they count against an outline. */
const FREE_SHARE = 0.25;
const [LONE_HEADING, OUTRANKED] = [0.8, 0.1];
/** Two outlines whose merits are this near leave a doubt. */
const CLOSE = 0.8;

/** From 0 to 1. It is less, the more of the book lies in chapters of its rival in which it has no heading. */
function reachOf({ chapters, parts }: Outline, rival: Outline, all: readonly Heading[]): number {
  const own = [...chapters, ...parts];
  const lengths = lengthsUnder(rival.chapters, all);
  const missed = lengths.filter((_, i) => {
    const [from, to = Infinity] = [rival.chapters[i]!.index, rival.chapters[i + 1]?.index];
    return !own.some(({ index }) => index >= from && index < to);
  });
  const share = sumBy(missed, Number) / sumBy(lengths, Number);
  return 1 - Math.max(0, share - FREE_SHARE) / (1 - FREE_SHARE);
}

/**
 * Weighs every way of dividing the book: by the kind of heading, by how much of the book it
 * divides, and against the file's own headings. `listed` holds the `headingKey` of each entry of
 * its contents list.
 */
export function findOutline(blocks: readonly Block[], listed: ReadonlySet<string>): Outline {
  const all = candidatesOf(blocks);
  const outer = ofKind(all, 'part', 'act').filter(
    ({ label }) => !label?.name || isTitleLike(label.name),
  );
  const parts = ofKind(outer, 'part');
  const marked = markedOutline(all, outer);
  const named = marked ?? listedOutline(all, parts, listed);
  const counted = Object.entries({
    chapter: { chapters: keywordHeadings(all, 'chapter'), parts: outer },
    scene: { chapters: keywordHeadings(all, 'scene'), parts: outer },
    act: { chapters: keywordHeadings(all, 'act'), parts },
    sequence: { chapters: sequenceHeadings(all, outer), parts: outer },
  }).flatMap(([kind, outline]) => {
    const { length } = outline.chapters;
    const trust = TRUST[kind as keyof typeof TRUST] * (length === 1 ? LONE_HEADING : 1);
    if (length === 0) return [];
    if (!named) return { outline, merit: trust };
    if (marked && outranks(marked, outline.chapters)) return { outline, merit: trust * OUTRANKED };
    // Where they are the same headings, what precedes the count is front matter, however long.
    const isRival = sharedWith(named, [...outline.chapters, ...outline.parts]) === 0;
    return { outline, merit: trust * (isRival ? reachOf(outline, named, all) : 1), isRival };
  });
  const titled = named ?? (counted.length > 0 ? null : guessedOutline(all, parts));
  const [best, next] = [
    ...counted,
    ...(titled && (marked || titled.chapters.length > parts.length)
      ? [{ outline: withOwnCount(titled), merit: named ? TRUST.named : TRUST.guessed }]
      : []),
    { outline: { chapters: divides(parts, all, 1) ? parts : [], parts: [] }, merit: TRUST.parts },
  ].sort((a, b) => b.merit - a.merit) as [Weighed, Weighed?];
  const isClose = next && !!best.isRival !== !!next.isRival && next.merit > best.merit * CLOSE;
  const doubt = `The headings could also make ${next?.outline.chapters.length} chapters. These were taken`;
  return isClose ? { ...best.outline, doubt } : best.outline;
}

/** For a manuscript whose headings of level 1 are known to be its chapters. */
export function givenOutline(blocks: readonly Block[]): Outline {
  const all = candidatesOf(blocks);
  const given = all.filter(({ block }) => block.level === 1);
  const inner = withoutOuterSections(given, all);
  const chapters = inner.length > 0 ? inner : given;
  const areCounted = ofKind(chapters, 'chapter', 'bare').length === chapters.length;
  return { chapters: areCounted ? chapters : chapters.map(uncounted), parts: [] };
}
