import { distinctNames } from '../../domain/ledger/cast.js';
import type { Entry } from '../../domain/ledger/entries.js';
import type { Ledger } from '../../domain/ledger/ledger.js';
import { foldName } from '../../domain/names.js';
import { Roster } from '../../domain/view/roster.js';
import { StoryView } from '../../domain/view/story-view.js';
import type { Draft } from '../../domain/writes/draft.js';
import { addsNothing } from '../../domain/writes/subjects.js';
import { digest } from '../../platform/digest.js';
import type { KnownCharacter, Reading } from '../reader.js';

/** Subject keys by cast member id. */
export type CastKeys = ReadonlyMap<string, string>;

/**
 * Two who are disclosed as one in some chapter stay apart, so that new claims spoil nothing. The
 * removed are included, so that they do not come back as somebody new.
 */
function storedCharacters(ledger: Ledger): KnownCharacter[] {
  const [roster, view] = [Roster.of(ledger.cast, 0), StoryView.of(ledger)];
  return [...ledger.cast.subjects.values()]
    .filter(
      ({ key, kind, isRemoved }) =>
        kind === 'CHARACTER' &&
        roster.survivorOf(key) === key &&
        (isRemoved || view.isShown(roster.subject(key))),
    )
    .flatMap(({ key }) => {
      const [name, ...aliases] = distinctNames(
        roster.subject(key).members.flatMap((member) => ledger.cast.subjects.get(member)!.names),
      ).map((own) => own.name);
      return name === undefined ? [] : { key, name, aliases };
    });
}

/** The story's characters, with the names that the user gave for this reading laid over them. */
export function fixedCast(
  ledger: Ledger | undefined,
  given: readonly KnownCharacter[] = [],
): KnownCharacter[] {
  const cast = ledger ? storedCharacters(ledger) : [];
  for (const character of given) {
    const forms = new Set([character.name, ...character.aliases].map(foldName));
    const index = cast.findIndex(
      ({ name, aliases }) =>
        forms.has(foldName(name)) || aliases.map(foldName).includes(foldName(character.name)),
    );
    const known = cast[index];
    if (known)
      cast[index] = {
        ...known,
        aliases: [...new Set([...known.aliases, character.name, ...character.aliases])].filter(
          (alias) => alias !== known.name,
        ),
      };
    else cast.push(character);
  }
  return cast;
}

/** The same for each reading of one book into one story, so that an interrupted one can go on. */
export function keysOfCast(
  story: string,
  { cast, entities = [] }: Reading,
  fixed: readonly KnownCharacter[],
): CastKeys {
  const keysByName = new Map(fixed.map(({ name, key }) => [name, key]));
  return new Map(
    [...cast, ...entities].map(({ id, key, names }) => {
      const name = names[0]?.name ?? id;
      return [id, key ?? keysByName.get(name) ?? `s_${digest(`${story}\n${id}\n${name}`)}`];
    }),
  );
}

/**
 * Adds the subjects that the story lacks, and to the others the names that `isNews` chapters
 * reveal. None is declared: each shows by its mentions, and goes when a draft cuts it.
 */
export function recordCast(
  draft: Draft,
  { cast, entities = [] }: Reading,
  keys: CastKeys,
  isNews: (chapter: number) => boolean,
): void {
  const isStored = (key: string) => draft.ledger.cast.subjects.has(key);
  const subjects = [...cast, ...entities]
    .map(({ id, names }, index) => {
      const key = keys.get(id)!;
      const dropped = draft.ledger.cast.subjects.get(key)?.droppedNames ?? [];
      const isFresh = ({ name, revealedIn }: (typeof names)[number]) =>
        isNews(revealedIn) && !dropped.includes(foldName(name));
      return {
        type: 'subject',
        key,
        kind: index < cast.length ? 'CHARACTER' : 'ENTITY',
        names: isStored(key) ? names.filter(isFresh) : names,
      } as const;
    })
    .filter((entry) => !addsNothing(draft, entry));
  const merges = cast.flatMap(({ id, sameAs }): Entry | [] => {
    const [subject, into] = [keys.get(id)!, sameAs && keys.get(sameAs.id)];
    // A merge is proposed once, since the user may have undone it.
    const wasProposed = draft.ledger.entries.all.some(
      (entry) => entry.type === 'merge' && entry.subject === subject,
    );
    if (!sameAs || !into || wasProposed || !isNews(sameAs.revealedIn)) return [];
    return {
      type: 'merge',
      ...draft.newCorrection('The book discloses that they are one person.'),
      origin: 'LOCAL_READER',
      subject,
      into,
      revealedIn: sameAs.revealedIn,
    };
  });
  draft.add([...subjects, ...merges]);
}
