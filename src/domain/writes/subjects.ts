import type { Nullable } from '../fields.js';
import type { Attribute, RevealedAttribute, SubjectEntry } from '../ledger/entries.js';
import { foldName } from '../names.js';
import { latestBy } from '../view/character-description.js';
import { Roster, type Subject } from '../view/roster.js';
import { nounOf, type SubjectKind } from '../vocabulary.js';
import { changeKind } from './change-kind.js';
import { type Draft, GENERATED_KEY, type Path } from './draft.js';
import { castRevelation, nameRevelations } from './revelation.js';

export interface SubjectRequest extends Nullable<{
  key: string;
  aliases: readonly string[];
  attributes: readonly Attribute[];
  description: string;
  revealedIn: number;
}> {
  readonly name: string;
}

export interface Declaration extends SubjectRequest {
  readonly kind: SubjectKind;
  readonly path: Path;
}

export function addsNothing(
  draft: Draft,
  { key, names, revealedIn = Infinity }: SubjectEntry,
): boolean {
  const known = draft.ledger.cast.subjects.get(key);
  if (!known || revealedIn < known.declaredFrom) return false;
  return names.every((added) =>
    known.names.some(
      (own) => foldName(own.name) === foldName(added.name) && own.revealedIn <= added.revealedIn,
    ),
  );
}

/** With a key of the caller's own, that key says who is meant, and two may share a name. */
function findDeclared(draft: Draft, { key, name, path }: Declaration): Subject | undefined {
  const {
    roster,
    ledger: { cast },
  } = draft;
  if (key == null) return draft.attempt([...path, 'name'], () => draft.roster.find(name));
  const stored = cast.keyLike(foldName(key));
  if (stored !== undefined && !cast.subjects.get(stored)?.isRemoved) return roster.subject(stored);
  const namesake = roster
    .all()
    .find(
      (subject) => GENERATED_KEY.test(subject.key) && foldName(subject.name) === foldName(name),
    );
  if (namesake)
    draft.refuse(
      [...path, 'key'],
      'INVALID_INPUT',
      `${namesake.name} already has the key ${namesake.key}, and a key never changes.`,
    );
  if (stored !== undefined || GENERATED_KEY.test(key))
    draft.refuse(
      [...path, 'key'],
      'INVALID_INPUT',
      `The key "${key}" is taken, or has the form of a generated one.`,
    );
  return undefined;
}

/** Those that a reader of their chapter does not know yet. */
function newAttributes(
  draft: Draft,
  declaration: Declaration,
  stored: Subject | undefined,
): RevealedAttribute[] {
  const revealedIn = castRevelation(draft, declaration.revealedIn);
  const isKnown = ({ name, value }: Attribute) =>
    stored &&
    Roster.of(draft.ledger.cast, revealedIn)
      .subject(stored.key)
      .attributes.some((own) => own.name === name && own.value === value);
  return (declaration.attributes ?? [])
    .filter((attribute) => !isKnown(attribute))
    .map(({ name, value }) => ({ name, value, revealedIn }));
}

function newDescription(draft: Draft, declaration: Declaration, key: string) {
  const { description: text } = declaration;
  const revealedIn = castRevelation(draft, declaration.revealedIn);
  const known = latestBy(draft.ledger.cast.subjects.get(key)?.descriptions ?? [], revealedIn);
  return text == null || text === known?.text ? undefined : { text, revealedIn };
}

function entryOf(
  draft: Draft,
  declaration: Declaration,
  known: Subject | SubjectEntry | undefined,
  revelationOfName: (name: string) => number,
): SubjectEntry {
  const { name, aliases, kind } = declaration;
  const key = known?.key ?? declaration.key ?? draft.newId('s');
  const stored = known && 'members' in known ? known : undefined;
  const bearersOf = (form: string) => draft.ledger.cast.keysCalled(foldName(form));
  // That a name which another bears is this one's too is a secret, even if the text has the name.
  const isAnothers = (form: string) =>
    bearersOf(form).some((bearer) => draft.roster.survivorOf(bearer) !== key);
  const revealed = (form: string) => ({
    name: form.trim(),
    revealedIn:
      declaration.revealedIn ?? (isAnothers(form) ? castRevelation(draft) : revelationOfName(form)),
  });
  // Naming a known subject again says who is meant; it does not reveal that name any earlier.
  const isKnownName = known && (declaration.key == null || bearersOf(name).includes(key));
  const isHeld = (form: string) => declaration.revealedIn == null && bearersOf(form).includes(key);
  const names = [...(isKnownName ? [] : [name]), ...(aliases ?? [])]
    .filter((form) => !isHeld(form))
    .map(revealed);
  const isDeclared = known && stored?.declaredFrom !== Infinity;
  const attributes = newAttributes(draft, declaration, stored);
  const description = newDescription(draft, declaration, key);
  return {
    type: 'subject',
    key,
    kind,
    names,
    revealedIn: isDeclared
      ? castRevelation(draft, declaration.revealedIn)
      : Math.min(...[revealed(name), ...names].map(({ revealedIn }) => revealedIn)),
    ...(attributes.length > 0 && { attributes }),
    ...(description && { description }),
  };
}

export function declareSubjects(draft: Draft, declarations: readonly Declaration[]): void {
  const entries: SubjectEntry[] = [];
  const fresh = new Map<string, SubjectEntry>();
  const revelationOfName = nameRevelations(
    draft,
    declarations.flatMap(({ name, aliases, revealedIn }) =>
      revealedIn == null ? [name, ...(aliases ?? [])] : [],
    ),
  );
  for (const declaration of declarations) {
    const { name, kind, key, path } = declaration;
    const namePath = [...path, 'name'];
    const stored = findDeclared(draft, declaration);
    if (draft.isRefused(namePath) || draft.isRefused([...path, 'key'])) continue;
    const known = stored ?? fresh.get(foldName(key ?? name));
    // A subject that was only ever named is a character by default, which a declaration corrects.
    if (stored?.declaredFrom === Infinity) changeKind(draft, namePath, stored, kind);
    else if (known && known.kind !== kind) {
      draft.refuse(
        namePath,
        'KIND_CONFLICT',
        `"${name}" is already ${nounOf(known.kind)}. Use another name, or correct it with changeSubjectKind.`,
      );
      continue;
    }
    const entry = entryOf(draft, declaration, known, revelationOfName);
    if (!known) fresh.set(foldName(name), entry).set(foldName(entry.key), entry);
    if (entry.attributes || entry.description || !addsNothing(draft, entry)) entries.push(entry);
  }
  draft.add(entries);
}
