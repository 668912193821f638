import type { Tie } from '../../domain/ties.js';
import type { Cited } from './finding.js';
import type { Person } from './person.js';
import type { Token } from './text.js';

/** One to three sentences of a paragraph, and two people who figure in them. */
export interface PairPassage {
  readonly tokens: readonly [Token, ...Token[]];
  readonly a: Person;
  readonly b: Person;
}

/** Labels with their chances, the likeliest first. */
export type Chances<Label> = readonly (readonly [Label, number])[];

/** What one of the two does to, or feels for, the other. */
export interface Attitude {
  readonly acts: Chances<string>;
  /** The chance of each attitude from 1 to 5, where 3 is none. */
  readonly levels: readonly number[];
}

export interface TieVerdict {
  readonly ties: Chances<Tie>;
  /** The chances that the tie is stated outright, and that it has ended. */
  readonly stated: number;
  readonly over: number;
}

/** What the passage model makes of a passage. Its ties say what A is to B. */
export interface Verdict extends TieVerdict {
  readonly ofA: Attitude;
  readonly ofB: Attitude;
}

export interface JudgedPassage extends PairPassage, Verdict {}

/** The chances that the passage is about that person, by the surest word for them and by the least sure. */
export function certaintyOf(
  person: Person,
  { tokens }: PairPassage,
): [best: number, worst: number] {
  const chances = tokens.flatMap(({ speech, person: meant, chance = 1 }) => [
    ...(meant === person ? [chance] : []),
    ...(speech?.speaker === person ? [speech.speakerChance ?? 1] : []),
    ...(speech?.addressee === person ? [speech.addresseeChance ?? 1] : []),
  ]);
  return [Math.max(...chances), Math.min(...chances)];
}

/** The whole passage, led by the first word that `person` says in it, if any. */
export function citing({ tokens }: PairPassage, person: Person): Cited {
  const said = tokens.filter(({ speech }) => speech);
  const isMostlySaid = said.length > tokens.length / 2;
  const lead =
    said.find(({ speech }) => speech?.speaker === person) ??
    tokens.find(({ speech }) => !!speech === isMostlySaid);
  return [lead ?? tokens[0], tokens[0], tokens.at(-1)!, ...tokens.filter((token) => token.person)];
}
