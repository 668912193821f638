import { isCorrection } from '../../../domain/ledger/correction-entries.js';
import { type Entry, subjectsOf } from '../../../domain/ledger/entries.js';
import type { Ledger } from '../../../domain/ledger/ledger.js';
import { foldName } from '../../../domain/names.js';
import { isFromReader } from '../../../domain/provenance.js';
import { correctionsOf } from '../../../domain/view/corrections.js';
import type { Subject } from '../../../domain/view/roster.js';
import type { KnownCharacter } from '../../reader.js';

const isReaders = (entry: Entry) => 'origin' in entry && entry.origin && isFromReader(entry.origin);

/** What the user has settled about the cast, which no model may undo. */
export class UsersCast {
  private readonly givenNames: Set<string>;

  /** `given` is the cast that the user listed for this reading. */
  constructor(
    private readonly ledger: Ledger,
    given: readonly KnownCharacter[],
  ) {
    this.givenNames = new Set(
      given.flatMap(({ name, aliases }) => [name, ...aliases]).map(foldName),
    );
  }

  /** Whether the user listed or declared them. */
  isDeclared({ name, aliases, members }: Subject): boolean {
    return (
      [name, ...aliases].some((form) => this.givenNames.has(foldName(form))) ||
      this.declarations().some(({ key }) => members.includes(key))
    );
  }

  hasChosenName(subject: Subject): boolean {
    return (
      this.isDeclared(subject) ||
      this.corrections().some(
        (entry) => entry.type === 'rename' && subject.members.includes(entry.subject),
      )
    );
  }

  /** Whether the user gave them that name, joined its bearer to them, or undid its parting. */
  holdsName({ members }: Subject, name: string): boolean {
    const isIt = (own: { name: string }) => foldName(own.name) === foldName(name);
    const bearers = this.ledger.cast.keysCalled(foldName(name));
    return (
      this.givenNames.has(foldName(name)) ||
      this.declarations().some(({ key, names }) => members.includes(key) && names.some(isIt)) ||
      this.undone().some((entry) => entry.type === 'split' && entry.names.some(isIt)) ||
      this.corrections().some((entry) =>
        entry.type === 'merge'
          ? [entry.subject, entry.into].some((key) => bearers.includes(key))
          : entry.type === 'rename' && isIt(entry),
      )
    );
  }

  keepsApart(a: Subject, b: Subject): boolean {
    const parts = (one: readonly string[], other: readonly string[]) =>
      [a, b].every(({ members }) => [...one, ...other].some((key) => members.includes(key)));
    return (
      (this.isDeclared(a) && this.isDeclared(b)) ||
      this.undone().some(
        (entry) => entry.type === 'merge' && parts([entry.subject], [entry.into]),
      ) ||
      this.corrections().some(
        (entry) => entry.type === 'split' && parts([entry.subject], entry.members),
      )
    );
  }

  /** Whether removing them would take anything of the user's along, or go against an undo. */
  reliesOn(subject: Subject): boolean {
    const { entries, interactionsById } = this.ledger;
    const keysOf = (entry: Entry): readonly string[] => {
      if (entry.type === 'amendment' && interactionsById.has(entry.target))
        return subjectsOf(interactionsById.get(entry.target)!);
      if (entry.type === 'merge') return [entry.subject, entry.into];
      return isCorrection(entry) && 'subject' in entry ? [entry.subject] : subjectsOf(entry);
    };
    return (
      this.isDeclared(subject) ||
      [...entries.all.filter((entry) => !isReaders(entry)), ...this.undone()].some((entry) =>
        keysOf(entry).some((key) => subject.members.includes(key)),
      )
    );
  }

  private declarations() {
    return this.ledger.entries.all.flatMap((entry) =>
      entry.type === 'subject' && entry.revealedIn !== undefined ? [entry] : [],
    );
  }

  private corrections() {
    return correctionsOf(this.ledger).flatMap(({ entry, isUndone }) =>
      isUndone || isReaders(entry) ? [] : [entry],
    );
  }

  private undone() {
    return correctionsOf(this.ledger).flatMap(({ entry, isUndone }) => (isUndone ? [entry] : []));
  }
}
