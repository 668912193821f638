import { countNames, plainName } from '../../../domain/names.js';
import type { BookChapter } from '../../book/book.js';
import type { CastMember, KnownCharacter } from '../../reader.js';

/** How often a text has each group of names. With their capitals, so that "will" is not Will. */
export function mentionCounter(groups: readonly (readonly string[])[]): (text: string) => number[] {
  return groups.length === 0 ? () => [] : countNames(groups, plainName);
}

/**
 * The cast that a model starts from: only those whom the story has or the user listed. A name that
 * the user `listed` shows from its first use, and the story's own names keep their chapters.
 */
export function countCast(
  chapters: readonly BookChapter[],
  known: readonly KnownCharacter[],
  listed: readonly KnownCharacter[],
): CastMember[] {
  const formsOf = ({ name, aliases }: KnownCharacter) => [name, ...aliases];
  const count = mentionCounter(known.map(formsOf));
  const counts = chapters.map(({ text }) => count(text));
  const listedNames = new Set(listed.flatMap(formsOf));
  const firstUse = (names: string[]) => {
    const countOwn = mentionCounter([names]);
    return chapters.find(({ text }) => countOwn(text)[0])?.number;
  };
  return known.map((character, index) => ({
    id: String(index),
    key: character.key,
    names: formsOf(character)
      .filter((name) => listedNames.has(name))
      .map((name) => ({
        name,
        revealedIn:
          firstUse([name]) ??
          (name === character.name ? firstUse(formsOf(character)) : undefined) ??
          chapters.at(-1)!.number,
      })),
    mentions: Object.fromEntries(
      chapters.flatMap(({ number }, at) =>
        counts[at]![index] ? [[number, counts[at]![index]]] : [],
      ),
    ),
  }));
}
