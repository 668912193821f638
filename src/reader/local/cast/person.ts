import type { Token } from '../text/model.js';

export type Gender = 'male' | 'female';

export interface Person {
  readonly id: string;
  readonly gender: Gender | undefined;
  /** Best first. */
  readonly names: readonly { readonly name: string; readonly revealedIn: number }[];
  /** Where the book names them, in order. */
  readonly mentions: readonly Token[];
}

/** The name that a reader of that chapter knows. */
export function nameAt({ names }: Person, chapter: number): string {
  return (names.find(({ revealedIn }) => revealedIn <= chapter) ?? names[0])?.name ?? '';
}

/** The same for both orders of the two. */
export function pairKey(a: Person, b: Person): string {
  return a.id < b.id ? `${a.id} ${b.id}` : `${b.id} ${a.id}`;
}
