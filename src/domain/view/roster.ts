import { compareText, getOrCreate } from '../../platform/collections.js';
import { StoryGraphError } from '../errors.js';
import { type Cast, distinctNames } from '../ledger/cast.js';
import type { Attribute } from '../ledger/entries.js';
import { foldName } from '../names.js';
import type { SubjectKind } from '../vocabulary.js';
import { keyOfId } from './ids.js';

/** A subject as it is known by some chapter. */
export interface Subject {
  readonly key: string;
  readonly kind: SubjectKind;
  readonly name: string;
  readonly aliases: readonly string[];
  /** Its own key, and those of the subjects merged into it. */
  readonly members: readonly string[];
  readonly declaredFrom: number;
  readonly attributes: readonly Attribute[];
}

export const byName = (a: Subject, b: Subject): number =>
  compareText(a.name, b.name) || compareText(a.key, b.key);

const rosterCache = () => new Map<number, Roster>();

/** The cast with only the names and merges revealed by a chapter. */
export class Roster {
  /** Chapters between two revelations share one, so asking for ever more of them keeps no more. */
  static of(cast: Cast, chapter = Infinity): Roster {
    const knownBy = chapter === Infinity ? chapter : cast.lastRevelationBy(chapter);
    return getOrCreate(cast.caches.of(rosterCache), knownBy, () => new Roster(cast, knownBy));
  }

  private readonly survivors = new Map<string, string>();
  private readonly members = new Map<string, string[]>();
  private readonly subjects = new Map<string, Subject>();

  private constructor(
    private readonly cast: Cast,
    private readonly chapter: number,
  ) {
    for (const merge of cast.merges) {
      const [from, into] = [this.survivorOf(merge.subject), this.survivorOf(merge.into)];
      if (merge.revealedIn > chapter || from === into) continue;
      const moved = this.membersOf(from);
      this.members.set(into, [...this.membersOf(into), ...moved]);
      for (const key of moved) this.survivors.set(key, into);
    }
  }

  survivorOf(key: string): string {
    return this.survivors.get(key) ?? key;
  }

  /** The subject that an entry's key stands for. */
  subject(key: string): Subject {
    const survivor = this.survivorOf(key);
    return getOrCreate(this.subjects, survivor, () => this.assemble(survivor));
  }

  all(): Subject[] {
    return [...this.cast.subjects.values()]
      .filter(({ key, isRemoved }) => !isRemoved && !this.survivors.has(key))
      .map(({ key }) => this.subject(key));
  }

  /** By key, id, name or alias, in that order. Throws where several fit equally. */
  find(name: string, accepts: (subject: Subject) => boolean = () => true): Subject | undefined {
    const isShown = (subject: Subject) =>
      !this.cast.subjects.get(subject.key)?.isRemoved && accepts(subject);
    const form = foldName(name);
    const key = this.cast.subjects.has(name) ? name : this.cast.keyLike(keyOfId(form));
    if (key !== undefined && isShown(this.subject(key))) return this.subject(key);

    const bearers = [
      ...new Set(this.cast.keysCalled(form).map((bearer) => this.subject(bearer))),
    ].filter(isShown);
    const named = bearers.filter((subject) => foldName(subject.name) === form);
    const fitting =
      named.length > 0
        ? named
        : bearers.filter(({ aliases }) => aliases.map(foldName).includes(form));
    if (fitting.length <= 1) return fitting[0];
    const choices = fitting.map((subject) => `${subject.name} (${subject.key})`).join(', ');
    throw new StoryGraphError(
      'AMBIGUOUS_NAME',
      `"${name}" fits several: ${choices}. Use a full name or a key.`,
    );
  }

  private membersOf(key: string): string[] {
    return this.members.get(key) ?? [key];
  }

  private assemble(key: string): Subject {
    const members = this.membersOf(key);
    const entries = members.map((member) => this.cast.subjects.get(member)!);
    const names = distinctNames(entries.flatMap((entry) => entry.names));
    const revealed = names.filter(({ revealedIn }) => revealedIn <= this.chapter);
    const attributes = entries
      .toReversed()
      .flatMap((entry) => entry.attributes ?? [])
      .filter(({ revealedIn }) => revealedIn <= this.chapter)
      .sort((a, b) => a.revealedIn - b.revealedIn);
    // A subject that shows before any of its names goes by the one that comes first.
    const { name } = revealed[0] ?? names.reduce((a, b) => (b.revealedIn < a.revealedIn ? b : a));
    return {
      key,
      kind: entries[0]!.kind,
      name,
      aliases: revealed.slice(1).map((alias) => alias.name),
      members,
      attributes: [
        ...new Map(attributes.map(({ name, value }) => [foldName(name), { name, value }])).values(),
      ],
      declaredFrom: Math.min(...entries.map(({ declaredFrom }) => declaredFrom)),
    };
  }
}
