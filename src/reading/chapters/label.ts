import { joinLines } from '../book/manuscript.js';
import { NUMERAL, readHanNumeral, readNumeral } from './numerals.js';
import {
  hasProse,
  headingKey,
  isTitleLike,
  MAX_HEADING_LENGTH,
  undecorated,
} from './title-like.js';

/** The numbered start of a heading, such as "Chapter XII", "Part the First" or "12". */
export interface Label {
  /** `other` is any other word that may count a book's divisions: "Stave", "Day", "Letter". */
  readonly kind: 'chapter' | 'scene' | 'act' | 'part' | 'other' | 'bare';
  /** Equal for labels that are written alike, and so may belong to one count. */
  readonly series: string;
  /** Null for "Chapter the Last". */
  readonly number: number | null;
  /** As written, without the name. */
  readonly text: string;
  /** What follows the number; empty where nothing does. */
  readonly name: string;
}

const SHORT_SENTENCE = /^["“‘']?\p{Lu}[^.!?]{1,50}[.!?]["”’']?$/u;

const NOTE_MARK = /(?<=\S) ?(?:\[(?:\d{1,3}|[A-Z*])\]|\{\d{1,3}\}|[¹²³⁴-⁹†‡]+)/g;
const BRACKETED_LABEL = /^\p{Ps}(\p{L}\P{Pe}{1,20})\p{Pe} ?/u;

const KEYWORDS = {
  chapter:
    'chapter|chap|ch|chapitre|kapitel|cap[ií]tulo|capitolo|hoofdstuk|rozdział|kapitola|глава',
  scene: 'scene|scène|scena|escena|szene',
  act: 'act|acte|acto|atto|akt|aufzug',
  part: 'part|book|narrative|volume|vol|partie|livre|tome|teil|buch|parte|libro|часть|книга|том',
};
const KINDS = Object.entries(KEYWORDS).map(
  ([kind, words]) => [kind as Label['kind'], new RegExp(`^(?:${words})$`, 'i')] as const,
);
const ANY_KEYWORD = Object.values(KEYWORDS).join('|');

const FORMS = [
  `(?<word>${ANY_KEYWORD})(?:[.:]? ?[-–—#_]? ?(?=\\d)|_|[.:]? (?:[-–—] )?)(?:the )?(?<numeral>${NUMERAL}|(?:last|premier|primero|primo)\\b)`,
  `(?:the )?(?<numeral>${NUMERAL})\\.? (?<word>${ANY_KEYWORD}|epilogue)(?![\\p{L}'’]| \\p{L})`,
  `(?:[#§] ?)?(?<numeral>${NUMERAL})`,
  `(?:the )?(?<word>\\p{L}{2,12})\\.? (?:the )?#?(?<numeral>${NUMERAL})`,
].map((form) => new RegExp(`^${form}`, 'iu'));
const HAN_FORM = /^第 ?([\d０-９〇零一二三四五六七八九十百千]{1,8}) ?([章回話卷部])/u;

function kindOf(word: string | undefined): Label['kind'] {
  if (word === undefined) return 'bare';
  if (/^epilogue$/i.test(word)) return 'part';
  return KINDS.find(([, pattern]) => pattern.test(word))?.[0] ?? 'other';
}

/** Null where the number merely opens a sentence: "Chapter 3 was dull", "One day", "I ran". */
function nameAfter(rest: string, kind: Label['kind'], isArabic: boolean): string | null {
  const [separator = ''] = /^[\s.:)\]|/•·*_–—-]*/.exec(rest) ?? [];
  const written = joinLines(undecorated(rest.slice(separator.length)));
  const name = separator === '_' ? written.replaceAll('_', ' ') : written;
  const hasKeyword = kind !== 'bare' && kind !== 'other';
  if (name === '') return name;
  if (hasProse(rest.replace(/^.*/, ''))) return null;
  if (hasKeyword && rest.startsWith(', ')) {
    const after = name.slice(2);
    return (readLabel(after) ?? (/^(?:in which|wherein) /i.test(after) || isTitleLike(after)))
      ? after
      : null;
  }
  if (separator === '' || /^[.:–-]\d|^-\p{L}/u.test(rest)) return null;
  if (isTitleLike(name)) return hasKeyword || isArabic || separator !== ' ' ? name : null;
  if (separator === ' ') return hasKeyword && readLabel(name) ? name : null;
  return hasKeyword || (kind === 'bare' && isArabic && SHORT_SENTENCE.test(name)) ? name : null;
}

export function readLabel(heading: string): Label | null {
  if (heading.length > MAX_HEADING_LENGTH) return null;
  const line = undecorated(heading)
    .replace(NOTE_MARK, '')
    .replace(BRACKETED_LABEL, '$1 ')
    .replace(/[Ⅰ-ⅿ]/g, (numeral) => numeral.normalize('NFKC'));
  const han = HAN_FORM.exec(line);
  if (han) {
    const [text, numeral = '', unit = ''] = han;
    const kind = '卷部'.includes(unit) ? 'part' : 'chapter';
    const name = joinLines(line.slice(text.length)).trim();
    return name.includes('。')
      ? null
      : { kind, series: kind, number: readHanNumeral(numeral), text, name };
  }
  for (const form of FORMS) {
    const match = form.exec(line);
    if (!match) continue;
    const { word, numeral = '' } = match.groups ?? {};
    const kind = kindOf(word);
    const { value, style } = readNumeral(/^pr/i.test(numeral) ? 'first' : numeral);
    const name = nameAfter(line.slice(match[0].length), kind, style === 'arabic');
    if (name === null) continue;
    const series =
      kind === 'bare' ? style : kind === 'other' || kind === 'part' ? headingKey(word ?? '') : kind;
    return { kind, series, number: /^last$/i.test(numeral) ? null : value, text: match[0], name };
  }
  return null;
}
