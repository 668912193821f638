import { Caches } from '../../platform/caches.js';
import { getOrCreate } from '../../platform/collections.js';
import { foldName } from '../names.js';
import type { SubjectKind } from '../vocabulary.js';
import type { DetailRemovalEntry, MergeEntry } from './correction-entries.js';
import type {
  Entry,
  RevealedAttribute,
  RevealedDescription,
  RevealedName,
  SubjectEntry,
} from './entries.js';

/** A subject as written, before any merge. */
export interface CastEntry {
  readonly key: string;
  readonly kind: SubjectKind;
  readonly names: readonly RevealedName[];
  /** Infinity for a subject that was never declared. */
  readonly declaredFrom: number;
  readonly isRemoved?: boolean;
  /** Folded. The user took these away, so a reader must not bring them back. */
  readonly droppedNames?: readonly string[];
  /** Oldest first. */
  readonly attributes?: readonly RevealedAttribute[];
  readonly descriptions?: readonly RevealedDescription[];
}

/** Each name once, in its first place and with its earliest chapter. */
export function distinctNames(names: readonly RevealedName[]): RevealedName[] {
  const byForm = new Map<string, RevealedName>();
  for (const { name, revealedIn } of names) {
    const form = foldName(name);
    const known = byForm.get(form) ?? { name, revealedIn };
    byForm.set(form, { name: known.name, revealedIn: Math.min(known.revealedIn, revealedIn) });
  }
  return [...byForm.values()];
}

function declared(known: CastEntry | undefined, entry: SubjectEntry): CastEntry {
  return {
    ...known,
    key: entry.key,
    kind: known?.kind ?? entry.kind,
    names: distinctNames([
      ...(entry.leads ? entry.names : []),
      ...(known?.names ?? []),
      ...entry.names,
    ]),
    attributes: [...(known?.attributes ?? []), ...(entry.attributes ?? [])],
    descriptions: (known?.descriptions ?? []).concat(entry.description ?? []),
    declaredFrom: Math.min(known?.declaredFrom ?? Infinity, entry.revealedIn ?? Infinity),
  };
}

function withoutDetail(known: CastEntry, removal: DetailRemovalEntry): Partial<CastEntry> {
  const others = <Named extends { name: string }>(all: readonly Named[], dropped = '') =>
    all.filter(({ name }) => foldName(name) !== foldName(dropped));
  const { alias, attribute, isDescription } = removal;
  const names = others(known.names, alias);
  return {
    // An undone rename may have been its only other name.
    names: names.length > 0 ? names : known.names,
    droppedNames: (known.droppedNames ?? []).concat(alias === undefined ? [] : foldName(alias)),
    attributes: others(known.attributes ?? [], attribute),
    // An empty one of the writer's own also hides a model's.
    ...(isDescription && { descriptions: [{ text: '', revealedIn: 0 }] }),
  };
}

function correctCast(subjects: Map<string, CastEntry>, entry: Entry): void {
  const change = (key: string, changed: (known: CastEntry) => Partial<CastEntry>) => {
    const known = subjects.get(key)!;
    subjects.set(key, { ...known, ...changed(known) });
  };
  const without = (names: readonly RevealedName[], taken: readonly RevealedName[]) =>
    names.filter((own) => !taken.some(({ name }) => foldName(name) === foldName(own.name)));

  if (entry.type === 'kind-change') change(entry.subject, () => ({ kind: entry.kind }));
  else if (entry.type === 'rename') {
    const { name, revealedIn } = entry;
    change(entry.subject, ({ names }) => ({
      names: [{ name, revealedIn }, ...without(names, [entry])],
    }));
  } else if (entry.type === 'removal') {
    for (const key of entry.members) change(key, () => ({ isRemoved: true }));
  } else if (entry.type === 'detail-removal') {
    for (const key of entry.members) change(key, (known) => withoutDetail(known, entry));
  } else if (entry.type === 'split') {
    const { subject: key, members, names } = entry;
    // Undoing a merge later must not leave anyone nameless.
    for (const member of members)
      change(member, (known) =>
        without(known.names, names).length > 0 ? { names: without(known.names, names) } : {},
      );
    subjects.set(key, {
      key,
      kind: 'CHARACTER',
      names,
      declaredFrom: Math.min(...names.map(({ revealedIn }) => revealedIn)),
    });
  }
}

/** Every subject of a story with all its names, whenever they are revealed. */
export class Cast {
  static empty(): Cast {
    return new Cast(new Map(), []);
  }

  readonly caches = new Caches();
  private keysByForm?: Map<string, string>;
  private keysByName?: Map<string, string[]>;
  private revelations?: number[];

  private constructor(
    readonly subjects: ReadonlyMap<string, CastEntry>,
    readonly merges: readonly MergeEntry[],
  ) {}

  with(entries: readonly Entry[]): Cast {
    const relevant = entries.filter(
      (entry) => entry.type === 'subject' || (entry.type !== 'roles' && 'subject' in entry),
    );
    if (relevant.length === 0) return this;
    const subjects = new Map(this.subjects);
    const merges = [...this.merges];
    for (const entry of relevant) {
      if (entry.type === 'subject')
        subjects.set(entry.key, declared(subjects.get(entry.key), entry));
      else if (entry.type === 'merge') merges.push(entry);
      else correctCast(subjects, entry);
    }
    return new Cast(subjects, merges);
  }

  /** The latest chapter, up to this one, that reveals a name, an attribute or a merge. */
  lastRevelationBy(chapter: number): number {
    this.revelations ??= [
      ...new Set(
        [...this.subjects.values()]
          .flatMap(({ names, attributes = [] }) => [...names, ...attributes])
          .map(({ revealedIn }) => revealedIn)
          .concat(this.merges.map(({ revealedIn }) => revealedIn)),
      ),
    ].sort((a, b) => a - b);
    return this.revelations.findLast((revealedIn) => revealedIn <= chapter) ?? 0;
  }

  /** Ignoring case, which a caller's own key may have. */
  keyLike(foldedKey: string): string | undefined {
    this.keysByForm ??= new Map([...this.subjects.keys()].map((key) => [foldName(key), key]));
    return this.keysByForm.get(foldedKey);
  }

  keysCalled(foldedName: string): readonly string[] {
    if (!this.keysByName) {
      this.keysByName = new Map();
      for (const { key, names } of this.subjects.values()) {
        for (const { name } of names)
          getOrCreate(this.keysByName, foldName(name), () => []).push(key);
      }
    }
    return this.keysByName.get(foldedName) ?? [];
  }
}
