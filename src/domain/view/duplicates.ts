import { getOrCreate } from '../../platform/collections.js';
import { foldName, nameParts, nearestName } from '../names.js';
import type { Subject } from './roster.js';
import type { StoryView } from './story-view.js';

export interface Duplicate {
  /** The less prominent of the two. */
  readonly character: Subject;
  readonly into: Subject;
  readonly reason: string;
}

const SHORTEST_NICKNAME = 3;

function likeness(first: string, second: string): string | undefined {
  const [short, long] = [first, second]
    .map(nameParts)
    .sort((a, b) => a.words.length - b.words.length) as [
    ReturnType<typeof nameParts>,
    ReturnType<typeof nameParts>,
  ];
  const [given = '', otherGiven = ''] = [short.words[0], long.words[0]];
  // Mr. and Mrs. Vale are two people, and a bare title and surname could be any of a family.
  if (short.title && long.title && short.title !== long.title) return undefined;
  if (given === '' || (short.title && !long.title && short.words.length < long.words.length))
    return undefined;
  if (foldName(first) === foldName(second)) return `Both are called "${first}".`;
  if (short.words.every((word) => long.words.includes(word)))
    return `"${first}" and "${second}" may be forms of one name.`;
  if (nearestName(short.words.join(' '), [long.words.join(' ')]) && !/\d/.test(first))
    return `"${first}" and "${second}" are spelt almost alike.`;
  const isShortened =
    short.words.length === 1 &&
    !short.title &&
    given.length >= SHORTEST_NICKNAME &&
    otherGiven.startsWith(given);
  return isShortened ? `One of "${first}" and "${second}" may be short for the other.` : undefined;
}

function reasonToMerge(a: Subject, b: Subject): string | undefined {
  const [titleA, titleB] = [nameParts(a.name).title, nameParts(b.name).title];
  if (titleA && titleB && titleA !== titleB) return undefined;
  return (
    [b.name, ...b.aliases].map((name) => likeness(a.name, name)).find(Boolean) ??
    a.aliases.map((alias) => likeness(alias, b.name)).find(Boolean)
  );
}

/** Characters with like names who never meet, the most prominent first. */
export function likelyDuplicates(view: StoryView): Duplicate[] {
  const duplicates: Duplicate[] = [];
  const byOpening = new Map<string, Subject[]>();
  for (const character of view.subjects('CHARACTER')) {
    const openings = new Set(
      [character.name, ...character.aliases].flatMap((name) =>
        nameParts(name).words.map((word) => word.slice(0, 2)),
      ),
    );
    const alike = [...openings].map((opening) => getOrCreate(byOpening, opening, () => []));
    for (const into of new Set(alike.flat())) {
      const reason = reasonToMerge(character, into);
      if (reason && !view.relationship(character, into))
        duplicates.push({ character, into, reason });
    }
    for (const group of alike) group.push(character);
  }
  return duplicates;
}
