import type { BookChapter } from './book.js';
import { shareOf } from './statistics.js';

const NOTICED_NAMES = 5;

/** One notice that names the first few, or none where there are no names. */
export function noticeOf(problem: string, names: readonly string[]): string[] {
  const more = names.length > NOTICED_NAMES ? ` and ${names.length - NOTICED_NAMES} more` : '';
  return names.length === 0
    ? []
    : [`${problem}: ${names.slice(0, NOTICED_NAMES).join(', ')}${more}.`];
}

// Common in any English, and seldom words of another language.
const ENGLISH = new Set(
  'the and to she it that you with his him they this not but for from what said were have would there when my at on of had'.split(
    ' ',
  ),
);
/** Those words are a quarter of an English novel, and a twentieth at most of a Dutch or French one. */
const MIN_ENGLISH_SHARE = 0.09;
const MIN_SAMPLE_LETTERS = 100;
const SAMPLE_LENGTH = 2000;

export const NOT_ENGLISH =
  'This text does not look like English. The local reader knows only English, so use an LLM reader for it.';

export function languageNotices(chapters: readonly BookChapter[]): string[] {
  const sample = chapters.map(({ text }) => text.slice(0, SAMPLE_LENGTH)).join(' ');
  const words = sample.toLowerCase().match(/\p{L}+/gu) ?? [];
  const isEnglish = shareOf(words, (word) => ENGLISH.has(word)) >= MIN_ENGLISH_SHARE;
  if (isEnglish || words.join('').length < MIN_SAMPLE_LETTERS) return [];
  return [NOT_ENGLISH];
}

export const NOTES_LEFT_OUT = 'Footnotes and endnotes were left out.';
