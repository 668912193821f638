import { StoryGraphError } from '../errors.js';
import type { Attribute, SubjectEntry } from '../ledger/entries.js';
import type { Ledger } from '../ledger/ledger.js';
import { foldName, nearestName } from '../names.js';
import { Roster, type Subject } from '../view/roster.js';
import { nounOf, type SubjectKind, typeFromTo } from '../vocabulary.js';
import { type Draft, GENERATED_KEY, type Nullable, type Path } from './draft.js';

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

/** Refuses a state in which some interaction joins kinds that no type joins. */
export function checkPairings(ledger: Ledger): void {
  const roster = Roster.of(ledger.cast);
  for (const { source, target, label, id } of ledger.interactions) {
    const [from, to] = [roster.subject(source), roster.subject(target)];
    if (typeFromTo(from.kind, to.kind)) continue;
    throw new StoryGraphError(
      'UNSUPPORTED_PAIRING',
      `"${label}" (${id}) would run from ${nounOf(from.kind)}, ${from.name}, to ${nounOf(to.kind)}, ${to.name}. Retract it first, and record it the other way round.`,
    );
  }
}

function changeKind(draft: Draft, path: Path, subject: Subject, kind: SubjectKind): void {
  if (subject.kind === kind) return;
  draft.add([{ type: 'kind-change', ...draft.newCorrection(), subject: subject.key, kind }]);
  draft.attempt(path, () => checkPairings(draft.ledger));
}

export function planKindChange(
  draft: Draft,
  request: { subject: string; kind: SubjectKind },
): void {
  const subject = requireSubject(draft, ['subject'], request.subject);
  if (subject) changeKind(draft, ['kind'], subject, request.kind);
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
  if (key == null) return draft.attempt([...path, 'name'], () => roster.find(name));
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
      const nearest = nearestName(name, knownNames);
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
