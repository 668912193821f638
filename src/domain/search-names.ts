import { nameParts, nearestName } from './names.js';
import { isShortFor } from './nicknames.js';

export interface Named {
  readonly name: string;
  readonly aliases: readonly string[];
}

type Fit = (typed: string, word: string) => boolean;

const withOneEnding = (word: string) => word.replace(/(?:ie|ey|i)$/, 'y');

const isSame: Fit = (typed, word) => typed === word;
const begins: Fit = (typed, word) => word.startsWith(typed);
const soundsAlike: Fit = (typed, word) => withOneEnding(typed) === withOneEnding(word);
const isSlip: Fit = (typed, word) => !!nearestName(typed, [word]);
const anyOf =
  (...fits: Fit[]): Fit =>
  (typed, word) =>
    fits.some((fit) => fit(typed, word));

/** The names of one who may be meant. A title that they do not bear rules them out. */
function namesFitting(typed: string, { name, aliases }: Named, fit: Fit): string[] {
  const { title, words } = nameParts(typed);
  const names = [name, ...aliases];
  const isTitled = !title || title === 'the' || names.some((one) => nameParts(one).title === title);
  if (!isTitled || (!title && words.length === 0)) return [];
  return names.filter((one) =>
    words.every((part) => nameParts(one).words.some((word) => fit(part, word))),
  );
}

/** Whether each word that was typed is a whole word of one of their names. */
export const bearsName = (typed: string, named: Named): boolean =>
  nameParts(typed).words.length > 0 && namesFitting(typed, named, isSame).length > 0;

const FITS = [
  anyOf(begins, soundsAlike),
  anyOf(begins, isShortFor),
  anyOf(begins, isShortFor, isSlip),
];

/** The name or alias by which a search found them. */
export const nameFound = (typed: string, named: Named): string | undefined =>
  FITS.flatMap((fit) => namesFitting(typed, named, fit))[0];

/**
 * Whole names first, then whole words, then the starts of words. Failing those, a pet name, and
 * failing that, a slip. Case, accents and stops do not count.
 */
export function searchNames<One extends Named>(typed: string, all: readonly One[]): One[] {
  const form = JSON.stringify(nameParts(typed));
  const rankOf = (one: One) =>
    [one.name, ...one.aliases].some((name) => JSON.stringify(nameParts(name)) === form)
      ? 0
      : 2 - Number(bearsName(typed, one));
  for (const fit of FITS) {
    const found = all.filter((one) => namesFitting(typed, one, fit).length > 0);
    const ranks = new Map(found.map((one) => [one, rankOf(one)]));
    if (found.length > 0) return found.sort((a, b) => ranks.get(a)! - ranks.get(b)!);
  }
  return [];
}
