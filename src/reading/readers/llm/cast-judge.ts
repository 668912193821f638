import type { ChapterEntry } from '../../../domain/ledger/entries.js';
import { countNames, foldName } from '../../../domain/names.js';
import { Roster, type Subject } from '../../../domain/view/roster.js';
import { nounOf, type SubjectKind } from '../../../domain/vocabulary.js';
import { splitOf } from '../../../domain/writes/correct-cast.js';
import type { Draft } from '../../../domain/writes/draft.js';
import { rejection } from './answer.js';
import { UNNAMED_NARRATOR } from './instructions.js';
import type { UsersCast } from './users-cast.js';

const MAX_NAME_LENGTH = 200;

const isSame = (a: string, b: string) => foldName(a) === foldName(b);

/** Without the brackets that tell namesakes apart. */
const bareName = (name: string) => name.replace(/\(.*\)/, '').trim();

/** Applies what a model says of one chapter's cast to a draft. Each method throws its reason to refuse. */
export class CastJudge {
  /** The keys of all whom the answers name. */
  readonly named = new Set<string>();
  private readonly kinds = new Map<string, SubjectKind>();
  /** For the names by which the model knows someone, and which the story does not take. */
  private readonly standIns = new Map<string, string>();

  constructor(
    private readonly draft: Draft,
    private readonly chapter: ChapterEntry,
    private readonly users: UsersCast,
  ) {}

  /** Makes a subject of a new name. */
  keyOf(name: string, kind = this.kinds.get(foldName(name)) ?? 'CHARACTER'): string {
    const key = this.find(name)?.key ?? this.create(name, kind);
    this.named.add(key);
    return key;
  }

  /** Of all whom the answers name. */
  names(): string[] {
    return [...new Set([...this.named].map((key) => this.nameOf(key)))];
  }

  nameOf(key: string): string {
    return this.roster.subject(key).name;
  }

  noteKind(name: string, kind: SubjectKind): void {
    const known = this.find(name);
    if (known && known.kind !== kind) throw rejection(`"${name}" is ${nounOf(known.kind)}.`);
    this.kinds.set(foldName(name), kind);
  }

  /** The character who goes by `name` or, if that is new, by one of the aliases. */
  identify(name: string, aliases: readonly string[]): string {
    const known = this.find(name);
    if (known && known.kind !== 'CHARACTER') throw rejection(`"${name}" is ${nounOf(known.kind)}.`);
    if (known) return this.keyOf(name);
    const former = aliases.find((alias) => this.characterCalled(alias));
    const usable = former ?? [name, ...aliases].find((form) => this.isInText(form)) ?? name;
    const key = this.keyOf(usable, 'CHARACTER');
    if (usable !== name) this.standIns.set(foldName(name), key);
    return key;
  }

  /** Gives a character a better name, from this chapter on. */
  rename(key: string, name: string): void {
    if (!this.standIns.has(foldName(name))) return;
    this.checkNew(name, 'CHARACTER');
    this.addName(key, name, !this.users.hasChosenName(this.draft.roster.subject(key)));
  }

  /** "Ann Vale (senior)" is also found as Ann Vale, unless another may be meant by that. */
  addBareName(key: string, name: string, listed: readonly string[]): void {
    const bare = bareName(name);
    const isFullName = /^\p{Lu}\S* \p{Lu}/u.test(bare);
    const others = [...listed, ...this.roster.all().map((subject) => subject.name)];
    const isShared = others.some((other) => other !== name && isSame(bareName(other), bare));
    if (bare !== name && isFullName && !isShared && !this.find(bare) && this.isInText(bare))
      this.addName(key, bare, false);
  }

  /** Joins two characters, if the alias is another's name. `listed` are the answer's other characters. */
  addAlias(key: string, alias: string, listed: readonly string[]): void {
    const { draft } = this;
    const [subject, bearer] = [this.roster.subject(key), this.find(alias)];
    if (!bearer) {
      if (!/[\p{Lu}\p{Lo}]/u.test(alias)) throw rejection(`"${alias}" is not a name.`);
      this.checkNew(alias, 'CHARACTER');
    }
    if (!bearer || bearer.key === subject.key) return this.addName(subject.key, alias, false);
    if (!this.characterCalled(alias) || listed.some((name) => isSame(name, alias)))
      throw rejection(`"${alias}" already means ${bearer.name}.`);
    if (this.users.keepsApart(subject, bearer))
      throw rejection(`The user keeps ${subject.name} and ${bearer.name} apart.`);
    draft.add([
      {
        type: 'merge',
        ...this.correction('The model read that they are one person.'),
        subject: bearer.key,
        into: subject.key,
        revealedIn: this.chapter.number,
      },
    ]);
  }

  /** Makes an alias a character of its own, whom the same answer may then join to another. */
  part(alias: string): void {
    const subject = this.find(alias);
    if (subject?.kind !== 'CHARACTER') throw rejection(`No character is called "${alias}".`);
    if (this.users.holdsName(subject, alias))
      throw rejection(`The user has settled that "${alias}" is ${subject.name}.`);
    const split = splitOf(this.draft, this.draft.roster.subject(subject.key), { names: [alias] });
    if (!split) throw rejection(`"${alias}" is that character's only name.`);
    this.draft.add([{ ...split, ...this.correction('The model read that they are two people.') }]);
  }

  remove(name: string, listed: readonly string[]): void {
    const found = this.find(name);
    if (found?.kind !== 'CHARACTER') return;
    const subject = this.draft.roster.subject(found.key);
    if (!isSame(found.name, name)) throw rejection(`"${name}" is an alias of ${found.name}.`);
    if (listed.some((other) => isSame(other, name)))
      throw rejection(`"${name}" is also listed as a character.`);
    if (this.users.reliesOn(subject)) throw rejection(`The user's own entries rest on ${name}.`);
    this.draft.add([
      {
        type: 'removal',
        ...this.correction('The model read that this is not a person.'),
        subject: subject.key,
        members: subject.members,
      },
    ]);
  }

  /** The names and merges known in this chapter. */
  private get roster(): Roster {
    return Roster.of(this.draft.ledger.cast, this.chapter.number);
  }

  /** By the names known in this chapter first, so that a disguise is kept. */
  private find(name: string): Subject | undefined {
    const { cast } = this.draft.ledger;
    const later = cast.keysCalled(foldName(name)).find((key) => !cast.subjects.get(key)!.isRemoved);
    const key = this.roster.find(name)?.key ?? this.standIns.get(foldName(name)) ?? later;
    return key === undefined ? undefined : this.roster.subject(key);
  }

  /** Only by the name that prompts list first, since two people may share an alias. */
  private characterCalled(name: string): Subject | undefined {
    const subject = this.find(name);
    return subject?.kind === 'CHARACTER' && isSame(subject.name, name) ? subject : undefined;
  }

  /** Word by word, since a first name and a surname may be given pages apart. */
  private isInText(name: string): boolean {
    const bare = bareName(name).replace(new RegExp(`^${UNNAMED_NARRATOR}`, 'i'), '');
    const told = [...this.draft.ledger.chapters.values()]
      .filter(({ number }) => number <= this.chapter.number)
      .reverse();
    const words = bare.replace(/['’]s\b/g, '').match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    const isTold = (word: string) => {
      const count = countNames([[word]]);
      // Scripts without spaces have no edges to their words.
      return told.some(({ text }) => (/\p{Lo}/u.test(word) ? text.includes(word) : count(text)[0]));
    };
    return (
      (words.length > 0 || foldName(name).startsWith(foldName(UNNAMED_NARRATOR))) &&
      words.every(isTold)
    );
  }

  private checkNew(name: string, kind: SubjectKind): void {
    const { cast } = this.draft.ledger;
    if (name.length > MAX_NAME_LENGTH) throw rejection('The name is too long.');
    // A concept is the reader's own word for what the book is about.
    if (kind !== 'CONCEPT' && !this.isInText(name))
      throw rejection(`The name "${name}" is not in the text.`);
    const bearers = cast.keysCalled(foldName(name)).map((key) => cast.subjects.get(key)!);
    if (bearers.some((bearer) => bearer.isRemoved && bearer.kind === kind))
      throw rejection(`"${name}" was removed from the story.`);
  }

  private create(name: string, kind: SubjectKind): string {
    this.checkNew(name, kind);
    const key = this.draft.newId('s');
    this.draft.add([
      { type: 'subject', key, kind, names: [{ name, revealedIn: this.chapter.number }] },
    ]);
    return key;
  }

  private addName(key: string, name: string, leads: boolean): void {
    const subject = this.roster.subject(key);
    if ([subject.name, ...subject.aliases].some((own) => isSame(own, name))) return;
    const names = [{ name, revealedIn: this.chapter.number }];
    this.draft.add([{ type: 'subject', key, kind: 'CHARACTER', names, ...(leads && { leads }) }]);
  }

  private correction(reason: string) {
    return { ...this.draft.newCorrection(reason), origin: 'LLM_READER' as const };
  }
}
