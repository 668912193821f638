import { capitalised, formerTie } from '../../../domain/wording.js';
import type { Heading, Profile, Side, Told, Turn, When } from './fragments.js';

export type Feeling = 'warm' | 'cold' | 'neutral';

/** Less than this is too faint to colour. */
const MIN_FEELING = 0.05;

export function feelingOf(strength: number): Feeling {
  return Math.abs(strength) < MIN_FEELING ? 'neutral' : strength > 0 ? 'warm' : 'cold';
}

export function strengthWord(strength: number): string {
  const size = Math.abs(strength);
  if (size < MIN_FEELING) return 'neutral';
  const words = strength > 0 ? ['cordial', 'warm', 'devoted'] : ['cool', 'cold', 'hostile'];
  return words[size < 0.25 ? 0 : size < 0.65 ? 1 : 2]!;
}

/** Silence about a feeling is not the same as indifference. */
export const isFelt = ({ attitude, strength }: Side) => attitude !== null || strength !== 0;

export const feelingWord = (side: Side) => (isFelt(side) ? strengthWord(side.strength) : 'untold');

export const signed = (value: number, digits = 2) =>
  `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(digits)}`;

/** FRAMED_SUSPECT and known-well as they are written in a sentence. */
export const plain = (code: string) => code.toLowerCase().replace(/[_-]/g, ' ');

/** Cut after a word, where one ends near enough. */
export function shortened(text: string, most: number): string {
  const letters = [...text];
  if (letters.length <= most) return text;
  const start = letters.slice(0, most).join('');
  const space = start.lastIndexOf(' ');
  return `${space > most / 2 ? start.slice(0, space) : letters.slice(0, most - 1).join('')}…`;
}

const DATES = { day: 'numeric', month: 'short', year: 'numeric', timeZone: 'UTC' } as const;
const [DATE, DATE_BC] = [
  new Intl.DateTimeFormat('en-GB', DATES),
  new Intl.DateTimeFormat('en-GB', { ...DATES, era: 'short' }),
];

/** The API writes the year 63 BC as -0062, where `Date` wants six digits. */
export const timeOf = (date: string) => Date.parse(date.replace(/^-(?=\d{4}-)/, '-00'));

export function dateWords(time: number): string {
  return (new Date(time).getUTCFullYear() < 1 ? DATE_BC : DATE).format(time);
}

export function whenWords({ chapter, date, day }: When): string {
  if (chapter !== null) return `Chapter ${chapter}`;
  return date ? dateWords(timeOf(date)) : `Day ${Math.floor(day)}`;
}

/** In a series, by its place in its book. Titles start again in each volume of some books, and the number does not. */
export function chapterWords({ number, title, book }: Heading): string {
  const own = number === 0 ? 0 : number + 1 - (book?.firstChapter ?? 1);
  const isCounted = own === 0 || new RegExp(`^chapter ${own}\\b`, 'i').test(title);
  const named = /^(?:chapter \w+\.?)?$/i.test(title) ? '' : ` · ${title}`;
  const words = isCounted ? title : `Chapter ${own}${named}`;
  return book ? `${book.title}: ${words}` : words;
}

/** Without its title, which could spoil. */
export function placeWords(books: readonly NonNullable<Heading['book']>[], number: number): string {
  const book = books.length > 1 && books.findLast(({ firstChapter }) => firstChapter <= number);
  return book ? `${book.title}, chapter ${number + 1 - book.firstChapter}` : `chapter ${number}`;
}

export function toldWhen({ evidence: { chapter }, at }: Told): string {
  return chapter ? chapterWords(chapter) : whenWords(at);
}

const TIE_PHRASES: Record<string, string> = {
  spouse: 'married to',
  lover: 'in love with',
  admirer: 'admires',
  admired: 'admired by',
  'once admired': 'once admired by',
  acquaintance: 'knows',
  provider: 'provides for',
  'aunt or uncle': 'aunt/uncle of',
  'niece or nephew': 'niece/nephew of',
};

/** What goes between two names: "sister of". */
export const tiePhrase = (tieWord: string) => TIE_PHRASES[tieWord] ?? `${tieWord} of`;

/** Every tie of a side: "friend and colleague of". Acquaintance goes without saying beside any other. */
export function tieWords({ ties, formerTies, tieWord }: Side): string {
  const held = tieWord ? [tieWord, ...ties.slice(1).map(plain)] : [];
  const words = [...held, ...formerTies.map(formerTie)];
  return words
    .filter((word) => word !== 'acquaintance' || words.length === 1)
    .map(tiePhrase)
    .join(' and ')
    .replaceAll(/ of and (?=(?:former )?\S+ of\b)/g, ' and ');
}

export function levelWords({ attitude, proximity }: Side | Told): string[] {
  return [attitude, proximity].flatMap((level) => (level ? plain(level.word) : []));
}

export function turnWords({ source, target, difference }: Turn): string {
  return `${source.name} ${difference > 0 ? 'warms to' : 'cools towards'} ${target.name}`;
}

/** What there is to say of someone apart from their relationships, as terms and values. */
export function factsOf(profile: Profile): [term: string, value: string][] {
  const facts: [string, string][] = [
    ['Who', ('description' in profile && profile.description) || ''],
    ['Also called', profile.aliases.join(', ')],
  ];
  if (profile.__typename === 'Character') {
    const { roleDetails, apparentMotive, firstAppearance: first, lastAppearance: last } = profile;
    facts.push(
      ['Roles', roleDetails.map(({ role, word }) => word ?? plain(role)).join(', ')],
      ['Apparent motive', apparentMotive ?? ''],
      ['First seen', first ? chapterWords(first) : ''],
      ['Last seen', last ? chapterWords(last) : ''],
    );
  }
  for (const { name, value } of profile.attributes) facts.push([capitalised(name), value]);
  return facts.filter(([, value]) => value !== '');
}
