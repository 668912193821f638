import { digest } from '../domain/digest.js';
import type { Entry } from '../domain/ledger/entries.js';
import type { Ledger } from '../domain/ledger/ledger.js';
import { StoryView } from '../domain/view/story-view.js';
import type { Draft } from '../domain/writes/draft.js';
import { addsNothing } from '../domain/writes/subjects.js';
import type { CastMember, KnownCharacter } from './reading.js';

export interface StoredCharacter extends KnownCharacter {
  readonly key: string;
}

/** Subject keys by cast member id. */
export type CastKeys = ReadonlyMap<string, string>;

export function storedCharacters(ledger: Ledger): StoredCharacter[] {
  return [...StoryView.of(ledger).subjects('CHARACTER')];
}

/** The same for each reading of one book into one story, so that an interrupted one can go on. */
export function keysOfCast(
  story: string,
  cast: readonly CastMember[],
  stored: readonly StoredCharacter[],
): CastKeys {
  const keysByName = new Map(stored.map(({ name, key }) => [name, key]));
  return new Map(
    cast.map(({ id, names }) => {
      const name = names[0]?.name ?? id;
      return [id, keysByName.get(name) ?? `s_${digest(`${story}\n${id}\n${name}`)}`];
    }),
  );
}

export function recordCast(draft: Draft, cast: readonly CastMember[], keys: CastKeys): void {
  const subjects = cast
    .map(({ id, names, mentions }) => {
      const firstMention = Math.min(...Object.keys(mentions).map(Number));
      const revealedIn = Number.isFinite(firstMention) ? firstMention : undefined;
      return { type: 'subject', key: keys.get(id)!, kind: 'CHARACTER', names, revealedIn } as const;
    })
    .filter((entry) => !addsNothing(draft, entry));
  const merges = cast.flatMap(({ id, sameAs }): Entry | [] => {
    const [subject, into] = [keys.get(id)!, sameAs && keys.get(sameAs.id)];
    // A character that was there before has had its merge, which the user may since have undone.
    if (!sameAs || !into || draft.ledger.cast.subjects.has(subject)) return [];
    return {
      type: 'merge',
      ...draft.newCorrection('The book discloses that they are one person.'),
      subject,
      into,
      revealedIn: sameAs.revealedIn,
    };
  });
  draft.add([...subjects, ...merges]);
}
