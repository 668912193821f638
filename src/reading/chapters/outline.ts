import type { Block } from '../book/manuscript.js';
import { countsOf, keywordHeadings, ofKind, sequenceHeadings } from './counted-headings.js';
import {
  candidatesOf,
  divides,
  type Heading,
  type Outline,
  uncounted,
  withoutOuterSections,
} from './heading.js';
import { isTitleLike } from './title-like.js';
import { guessedOutline, markedOutline } from './titled-headings.js';

/** Whether the file's own headings are the chapters, and the numbers only a few or within them. */
function outranks(marked: Outline | null, counted: readonly Heading[]): boolean {
  if (!marked) return false;
  const indexes = new Set(marked.chapters.map(({ index }) => index));
  const shared = counted.filter(({ index }) => indexes.has(index) || indexes.has(index + 1));
  const kind = counted[0]?.label?.kind;
  if (kind === 'chapter') return counted.length === 1 && indexes.size > 2;
  if (shared.length > 0) return shared.length * 2 < indexes.size && kind !== 'act';
  if (kind === 'scene' || kind === 'act') return counted.length === 1;
  return countsOf(counted) > 1 || counted.length < indexes.size;
}

/**
 * Takes the surest kind of heading that divides the book. `listed` holds the `headingKey` of each
 * entry of its contents list.
 */
export function findOutline(blocks: readonly Block[], listed: ReadonlySet<string>): Outline {
  const all = candidatesOf(blocks);
  const outer = ofKind(all, 'part', 'act').filter(
    ({ label }) => !label?.name || isTitleLike(label.name),
  );
  const parts = ofKind(outer, 'part');
  const marked = markedOutline(all, outer);
  const counted = [
    { chapters: keywordHeadings(all, 'chapter'), parts: outer },
    { chapters: keywordHeadings(all, 'scene'), parts: outer },
    { chapters: keywordHeadings(all, 'act'), parts },
    { chapters: sequenceHeadings(all, outer), parts: outer },
  ].filter(({ chapters }) => chapters.length > 0 && !outranks(marked, chapters));
  const found = counted.find(({ chapters }) => chapters.length > 1) ?? counted[0] ?? marked;
  if (found) return found;
  const guessed = guessedOutline(all, parts, listed);
  if (guessed && guessed.chapters.length > parts.length) return guessed;
  return { chapters: divides(parts, all, 1) ? parts : [], parts: [] };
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
