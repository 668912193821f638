import type { Nullable } from '../fields.js';
import type { Attribute, SubjectEntry } from '../ledger/entries.js';
import { foldName } from '../names.js';
import type { Subject } from '../view/roster.js';
import { nounOf, type SubjectKind } from '../vocabulary.js';
import { changeKind } from './change-kind.js';
import { type Draft, GENERATED_KEY, type Path } from './draft.js';

export interface SubjectRequest extends Nullable<{
  key: string;
  aliases: readonly string[];
  attributes: readonly Attribute[];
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
  if (key == null) return draft.attempt([...path, 'name'], () => draft.find(name));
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

function entryOf(
  draft: Draft,
  declaration: Declaration,
  stored: Subject | undefined,
  key: string,
): SubjectEntry {
  const { name, aliases, kind } = declaration;
  const revealedIn = declaration.revealedIn ?? 0;
  // Naming a known subject again says who is meant; it does not reveal that name any earlier.
  const isKnownName =
    stored &&
    (declaration.key == null || draft.ledger.cast.keysCalled(foldName(name)).includes(key));
  const names = [...(isKnownName ? [] : [name]), ...(aliases ?? [])].map((form) => ({
    name: form.trim(),
    revealedIn,
  }));
  const attributes = (declaration.attributes ?? [])
    .filter(
      (attribute) =>
        !stored?.attributes.some(
          (own) => own.name === attribute.name && own.value === attribute.value,
        ),
    )
    .map((attribute) => ({ name: attribute.name, value: attribute.value, revealedIn }));
  return {
    type: 'subject',
    key,
    kind,
    names,
    revealedIn,
    ...(attributes.length > 0 && { attributes }),
  };
}

export function declareSubjects(draft: Draft, declarations: readonly Declaration[]): void {
  const entries: SubjectEntry[] = [];
  const fresh = new Map<string, SubjectEntry>();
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
    const entry = entryOf(draft, declaration, stored, known?.key ?? key ?? draft.newId('s'));
    if (!known) fresh.set(foldName(name), entry).set(foldName(entry.key), entry);
    if (entry.attributes || !addsNothing(draft, entry)) entries.push(entry);
  }
  draft.add(entries);
}
