import { wordBeside, type Token } from './text.js';
import { words } from './words.js';

export type Gender = 'male' | 'female';

export type PronounClass = Gender | 'they';

export interface Person {
  readonly id: string;
  gender: Gender | undefined;
  /** From the genders stage: the chance that they go by each pronoun. */
  pronouns?: Readonly<Record<PronounClass, number>>;
  /** Best first. */
  readonly names: { readonly name: string; readonly revealedIn: number }[];
  /** Where the book names them, in order. For a narrator, also where they say "I". */
  readonly mentions: Token[];
  readonly titles: Set<string>;
  /** Folded. A married woman may have two, the earlier first. */
  readonly surnames: string[];
  readonly givenNames: Set<string>;
  /** The user named them, so they merge with nobody else whom the user named. */
  isKnown: boolean;
}

/** A place or an organisation. */
export interface Entity extends Pick<Person, 'id' | 'names'> {
  readonly mentions: readonly Token[];
}

const MARRIED_TITLES = words(`mrs lady madame countess duchess baroness frau signora senora
  mistress widow ms`);

/** The name that a reader of that chapter knows. */
export function nameAt({ names }: Person, chapter: number): string {
  return (names.find(({ revealedIn }) => revealedIn <= chapter) ?? names[0])?.name ?? '';
}

export function firstChapterOf({ names }: Person): number {
  return Math.min(...names.map(({ revealedIn }) => revealedIn));
}

/** The same for both orders of the two. */
export function pairKey(a: Person, b: Person): string {
  return a.id < b.id ? `${a.id} ${b.id}` : `${b.id} ${a.id}`;
}

export function shareASurname(a: Person, b: Person): boolean {
  return a.surnames.some((name) => b.surnames.includes(name));
}

export function gendersAgree(a: Gender | undefined, b: Gender | undefined): boolean {
  return !a || !b || a === b;
}

/** The narration calls the young by their given names, and their elders by title. */
export function isElder({ mentions }: Person): boolean {
  const titled = mentions.filter(({ name }) => name?.title && name.title !== 'miss');
  return titled.length > mentions.length * 0.6;
}

export function isChild({ mentions }: Person): boolean {
  const little = mentions.filter((token) => wordBeside(token, -1) === 'little');
  return little.length >= Math.max(3, mentions.length / 12);
}

export function isMarriedWoman({ titles }: Person): boolean {
  return [...titles].some((title) => MARRIED_TITLES.has(title));
}
