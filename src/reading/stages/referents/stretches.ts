import { Tally } from '../../doc/collections.js';
import type { Person } from '../../doc/person.js';
import type { Token } from '../../doc/text.js';
import { guessFor, isNamed, mentionsIn, type Mention } from './mentions.js';

/** A few pages. Its own mentions are decided here, and those around them tell how. */
export interface Stretch {
  readonly tokens: readonly Token[];
  readonly mentions: readonly Mention[];
  readonly own: ReadonlySet<Token>;
  /** Who may be meant. */
  readonly people: readonly Person[];
}

/** In tokens. */
const [BEFORE, LONGEST, AFTER] = [300, 2_400, 100];
const MOST_PEOPLE = 18;
const CHIEFS = 3;

/** `chiefs` are the book's people, the most named first. */
export function stretchOf(
  all: readonly Token[],
  [start, end]: readonly [number, number],
  chiefs: readonly Person[],
): Stretch {
  const tokens = all.slice(Math.max(0, start - BEFORE), end + AFTER);
  const mentions = mentionsIn(tokens);
  const weights = new Tally<Person>();
  for (const mention of mentions) {
    const [person] = guessFor(mention);
    if (person) weights.add(person, isNamed(mention) ? 1 : 0.5);
  }
  for (const { narrator } of new Set(tokens.map(({ sentence }) => sentence.paragraph)))
    if (narrator) weights.add(narrator);
  for (const person of chiefs.slice(0, CHIEFS)) weights.add(person, 1.5);
  const people = weights.ranked().slice(0, MOST_PEOPLE);
  return { tokens, mentions, own: new Set(all.slice(start, end)), people };
}

/** Cuts a run of tokens into even parts. */
export function partsOf(start: number, end: number): [number, number][] {
  const count = Math.ceil((end - start) / LONGEST);
  const cut = (part: number) => start + Math.round(((end - start) * part) / count);
  return Array.from({ length: count }, (_, part) => [cut(part), cut(part + 1)]);
}
