import { StoryGraphError } from '../errors.js';
import { foldName, fullerName, nearestName } from '../names.js';
import type { Subject } from '../view/roster.js';
import type { Draft, Path } from './draft.js';

/** Past this many comparisons, a bulk load is not worth slowing down for spelling hints. */
const MAX_SPELLING_COMPARISONS = 250_000;

/** Refuses an unknown name, suggesting the nearest. */
export function requireSubject(draft: Draft, path: Path, name: string): Subject | undefined {
  return draft.attempt(path, () => {
    const { view } = draft;
    const subject = view.find(name);
    if (subject) return subject;
    const names = view.roster
      .all()
      .filter(view.isShown)
      .flatMap((known) => [known.name, ...known.aliases]);
    const nearest = nearestName(name, names);
    throw new StoryGraphError(
      'SUBJECT_NOT_FOUND',
      `This story has nobody and nothing called "${name}".${nearest ? ` Did you mean "${nearest}"?` : ''}`,
    );
  });
}

/** Makes a character of each name that the story has never seen, and warns of likely slips. A strict request is refused instead. */
export function createUnknown(
  draft: Draft,
  uses: Iterable<{ name: string; path: Path }>,
  isStrict?: boolean | null,
): void {
  const seen = new Set<string>();
  const unknown = new Map<string, { name: string; path: Path }>();
  for (const { name, path } of uses) {
    if (seen.has(name) || draft.isRefused(path)) continue;
    seen.add(name);
    const isKnown = draft.attempt(path, () => draft.roster.find(name)) || draft.isRefused(path);
    if (!isKnown && !unknown.has(foldName(name)))
      unknown.set(foldName(name), { name: name.trim(), path });
  }
  if (unknown.size === 0) return;
  if (isStrict) return unknown.forEach(({ name, path }) => requireSubject(draft, path, name));
  if (unknown.size * draft.ledger.cast.subjects.size <= MAX_SPELLING_COMPARISONS) {
    const knownNames = draft.roster.all().flatMap(({ name, aliases }) => [name, ...aliases]);
    for (const { name, path } of unknown.values()) {
      const nearest = nearestName(name, knownNames) ?? fullerName(name, knownNames);
      if (nearest)
        draft.warn(
          path,
          'SIMILAR_NAME',
          `"${name}" is a new character. Did you mean "${nearest}"?`,
        );
    }
  }
  draft.add(
    [...unknown.values()].map(({ name }) => ({
      type: 'subject',
      key: draft.newId('s'),
      kind: 'CHARACTER',
      names: [{ name, revealedIn: 0 }],
    })),
  );
}
