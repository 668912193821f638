import { shareOf } from '../book/statistics.js';

/** Some old novels sum a chapter up in its heading. */
export const MAX_HEADING_LENGTH = 400;
export const MAX_TITLE_LENGTH = 100;

const ORNAMENTS = new Set(' \n*_=~#-–—•·◆◇❦❧⁂|');

/** A heading without the rules, stars and brackets drawn around it. */
export function undecorated(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && ORNAMENTS.has(text.charAt(start))) start++;
  while (end > start && ORNAMENTS.has(text.charAt(end - 1))) end--;
  return text.slice(start, end).replace(/^[[({] ?([^[\](){}]*?) ?[\])}]$/, '$1');
}

/** Equal for a heading and its entry in a contents list. */
export function headingKey(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

export function isCapitals(text: string): boolean {
  return /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text.replace(/\bcontinued\b/, ''));
}

/** Whether the words could be a title rather than a sentence of the story. */
export function isTitleLike(text: string): boolean {
  if (text.length > MAX_HEADING_LENGTH || !/[\p{L}\p{N}]/u.test(text)) return false;
  if (isCapitals(text)) return true;
  if (text.length > MAX_TITLE_LENGTH || /^[^\p{L}\d]{0,2}\p{Ll}/u.test(text)) return false;
  if (!/[.!?…,;:—。！？-]["'”’»」_)\]]*$/.test(text)) return true;
  const longWords = text.match(/\p{L}[\p{L}'’]{3,}/gu) ?? [];
  return longWords.length > 1 && shareOf(longWords, (word) => /^\p{Lu}/u.test(word)) > 0.7;
}

/** Whether any line is a sentence, or runs on for longer than a title does. */
export function hasProse(text: string): boolean {
  const isProse = (line: string) => /[.!?…。]\W{0,2}$/.test(line) || line.length > MAX_TITLE_LENGTH;
  // A short sentence full of names is told from a title by its verb, which has no capital.
  const isTitle = (line: string) => isTitleLike(line) && !/ \p{Ll}{5}/u.test(line);
  return text.split('\n').some((line) => isProse(line) && !isTitle(line));
}

export const isByline = (line: string) =>
  /^[Bb][Yy](?:$| \p{Lu})/u.test(line) && isTitleLike(`A ${line}`);
