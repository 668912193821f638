import type { Sense } from '../../../doc/feeling.js';

/**
 * The ways of saying each sense, parted by commas. `verbs` take the other as object, after any
 * preposition given, and `stirs` take the one who feels. `states` follow "is" or "felt". `nouns`
 * belong to the one who feels. In `idioms`, `_` stands for the other, and `_'s` for the other's.
 * `@` and `@'s` stand for the doer, where that is not the subject.
 */
export type Entry = Sense & Readonly<Partial<Record<Kind, string>>>;

export const KINDS = ['verbs', 'stirs', 'states', 'nouns', 'idioms'] as const;
export type Kind = (typeof KINDS)[number];
