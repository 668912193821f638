import { Tally } from '../../../doc/collections.js';
import type { Name } from '../../../doc/text.js';
import { isFirstName, isMansName } from '../../../english/first-names.js';
import type { Form } from '../forms.js';

interface NameParts {
  readonly given?: string;
  readonly surname?: string;
}

export type NameSplitter = (name: Name) => NameParts;

const TITLES_BEFORE_A_SURNAME =
  /^(?:mr|mrs|ms|dr|professor|colonel|general|major|inspector|sergeant|judge|madame|monsieur)$/;
const TITLES_BEFORE_EITHER =
  /^(?:miss|master|sir|lady|aunt|uncle|cousin|prince|princess|king|queen|countess)$/;

/** Tells given names from surnames by how the whole cast uses each word. */
export function nameSplitter(forms: readonly Form[]): NameSplitter {
  const [first, last] = [new Tally<string>(), new Tally<string>()];
  const isShortened = ({ key }: Name) =>
    forms.some(
      ({ name }) =>
        name.key.startsWith(`${key} `) &&
        isFirstName(name.parts[0] ?? '') &&
        !isMansName(name.parts[0] ?? ''),
    );
  const opensAName = new Set(forms.flatMap(({ name }) => name.parts.slice(0, -1).slice(0, 1)));
  // "Madam" goes before a given name too, and "Madam Ann" gives Ann Pell no second surname.
  const isCourtesy = ({ title, parts }: Name) =>
    title === 'madame' && opensAName.has(parts[0] ?? '');
  for (const { name, tokens } of forms) {
    const [head = '', tail = ''] = [name.parts[0], name.parts.at(-1)];
    const weight = Math.max(1, tokens.length);
    if (name.parts.length > 1 || name.title === 'sir') first.add(head, weight);
    if (name.parts.length > 1) last.add(tail, isFirstName(tail) ? weight / 2 : weight);
    else if (
      TITLES_BEFORE_A_SURNAME.test(name.title ?? '') &&
      !isShortened(name) &&
      !isCourtesy(name)
    ) {
      last.add(tail, weight);
    }
  }
  const ranked = new Set(
    forms.flatMap(({ name }) =>
      name.title && !TITLES_BEFORE_EITHER.test(name.title) ? name.parts : [],
    ),
  );
  const closesAName = new Set(forms.flatMap(({ name }) => name.parts.slice(1).slice(-1)));
  const alone = new Map(forms.map(({ name, tokens }) => [name.key, tokens.length]));
  return ({ parts, title }) => {
    const [only] = parts;
    if (!only) return {};
    if (parts.length > 1) {
      return { given: parts.slice(0, -1).find(isFirstName) ?? only, surname: parts.at(-1) };
    }
    // One playful "Mrs. Ann" does not make a surname of a name used alone a hundred times.
    const asSurname =
      isFirstName(only) && !closesAName.has(only) && last.of(only) * 40 < (alone.get(only) ?? 0)
        ? 0
        : last.of(only);
    const leaning = first.of(only) - asSurname;
    const isGiven =
      leaning === 0 ? isFirstName(only) || (alone.has(only) && !ranked.has(only)) : leaning > 0;
    const isFormal = TITLES_BEFORE_A_SURNAME.test(title ?? '') && leaning < 0;
    return title === 'sir' || (isGiven && !isFormal) ? { given: only } : { surname: only };
  };
}
