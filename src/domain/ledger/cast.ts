import { getOrMake } from '../collections.js';
import { foldName } from '../names.js';
import type { SubjectKind } from '../vocabulary.js';
import type { Entry, MergeEntry, RevealedName, SubjectEntry } from './entries.js';

/** A subject as written, before any merge. */
export interface CastEntry {
  readonly key: string;
  readonly kind: SubjectKind;
  readonly names: readonly RevealedName[];
  /** Infinity for a subject that was never declared. */
  readonly declaredFrom: number;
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
    key: entry.key,
    kind: known?.kind ?? entry.kind,
    names: distinctNames([...(known?.names ?? []), ...entry.names]),
    declaredFrom: Math.min(known?.declaredFrom ?? Infinity, entry.revealedIn ?? Infinity),
  };
}

/** Every subject of a story with all its names, whenever they are revealed. */
export class Cast {
  static readonly EMPTY = new Cast(new Map(), []);

  private keysByName?: Map<string, string[]>;

  private constructor(
    readonly subjects: ReadonlyMap<string, CastEntry>,
    readonly merges: readonly MergeEntry[],
  ) {}

  with(entries: readonly Entry[]): Cast {
    const relevant = entries.filter((entry) => entry.type === 'subject' || 'subject' in entry);
    if (relevant.length === 0) return this;
    const subjects = new Map(this.subjects);
    const merges = [...this.merges];
    for (const entry of relevant) {
      if (entry.type === 'subject')
        subjects.set(entry.key, declared(subjects.get(entry.key), entry));
      else if (entry.type === 'merge') merges.push(entry);
      else subjects.set(entry.subject, { ...subjects.get(entry.subject)!, kind: entry.kind });
    }
    return new Cast(subjects, merges);
  }

  keysCalled(foldedName: string): readonly string[] {
    if (!this.keysByName) {
      this.keysByName = new Map();
      for (const { key, names } of this.subjects.values()) {
        for (const { name } of names)
          getOrMake(this.keysByName, foldName(name), () => []).push(key);
      }
    }
    return this.keysByName.get(foldedName) ?? [];
  }
}
