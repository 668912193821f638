import { posix } from 'node:path';
import { capitalised } from '../../../domain/wording.js';
import { readLabel } from '../../chapters/label.js';
import { sectionOf } from '../../chapters/sections.js';
import { extensionOf } from '../format.js';
import { formatWithExtension } from '../formats.js';

const UNREADABLE = /^(?:doc|odt|rtf|pages)$/;
/** Hidden files, a word processor's locks, and what a Mac or a repository adds. */
const CLUTTER = /(?:^|\/)(?:\.|~\$|(?:__MACOSX|node_modules)(?:\/|$)|(?:readme|licen[cs]e)\.\w+$)/i;

export const isClutter = (path: string) => CLUTTER.test(path);
export const isChapterFile = (path: string) =>
  !isClutter(path) && formatWithExtension(extensionOf(path)) !== undefined;
/** Likely a chapter, but in a format that we do not read. */
export const isOtherDocument = (path: string) =>
  !isClutter(path) && UNREADABLE.test(extensionOf(path));

/** "03_the-storm.md" gives "The storm"; "chapter-3.md" gives "Chapter 3". */
export function headingFromName(path: string): string {
  const words = posix
    .parse(path)
    .name.replace(/[\s_-]+/g, ' ')
    .trim();
  const name = words
    .replace(/^\d+\.? (?=\S)/, '')
    .replace(/^ch(?:ap(?:ter)?)?\.? ?0*(?=\d)/i, 'Chapter ');
  return capitalised(name);
}

const collator = new Intl.Collator('en', { numeric: true });
const PLACES = { front: -1, ending: 1, appendix: 2, imprint: 3 };

/** Numbers in words or Roman numerals sort as numbers too. */
function sortKey(segment: string): string {
  const name = segment.replace(/\.\w+$/, '').replace(/[\s_-]+/g, ' ');
  const label = /^\d/.test(name)
    ? null
    : readLabel(name.replace(/\b\p{Ll}/gu, (letter) => letter.toUpperCase()));
  return label?.number == null
    ? name
    : `${label.kind === 'bare' ? '' : label.series} ${label.number} ${label.name}`;
}

/** Whether its name says where it goes. */
export const hasPlace = (path: string) =>
  path.split('/').some((segment) => /\d/.test(sortKey(segment))) ||
  sectionOf(headingFromName(path)) !== null;

/** Chapter 2 before chapter 10, and an unnumbered prologue first and epilogue last. */
export function inReadingOrder(paths: readonly string[]): string[] {
  const keyed = paths.map((path) => {
    const section = /^\d/.test(posix.basename(path)) ? null : sectionOf(headingFromName(path));
    return {
      path,
      place: section ? PLACES[section] : 0,
      key: path.split('/').map(sortKey).join('\t'),
    };
  });
  return keyed
    .sort(
      (a, b) => a.place - b.place || collator.compare(a.key, b.key) || (a.path < b.path ? -1 : 1),
    )
    .map(({ path }) => path);
}
