import { nearestName } from '../../../../domain/names.js';
import type { Profile } from '../../shared/fragments.js';

export interface Match {
  readonly profile: Profile;
  /** The name or alias that fits. */
  readonly name: string;
}

const wordsOf = (name: string) =>
  name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whole names first, then parts of names, else a misspelt one. Accents and stops do not count. */
export function findNames(cast: readonly Profile[], typed: string): Match[] {
  const wanted = wordsOf(typed);
  if (wanted.length === 0) return [];
  const whole = wanted.join(' ');
  const names = cast.flatMap((profile) =>
    [profile.name, ...profile.aliases].map((name) => ({ profile, name, words: wordsOf(name) })),
  );
  const fitting = [
    ...names.filter(({ words }) => words.join(' ') === whole),
    ...names.filter(({ words }) =>
      wanted.every((part) => words.some((word) => word.startsWith(part))),
    ),
  ];
  if (fitting.length === 0) {
    const formsOf = ({ words }: (typeof names)[number]) => [words.join(' '), ...words];
    const nearest = nearestName(whole, names.flatMap(formsOf));
    fitting.push(
      ...names.filter((name) =>
        formsOf(name).some((form) => form === nearest || form.includes(whole)),
      ),
    );
  }
  return fitting.filter(
    ({ profile }, index) => fitting.findIndex((other) => other.profile === profile) === index,
  );
}
