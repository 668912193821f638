import { type Nullable, omitNullish } from '../fields.js';
import { distinctNames } from '../ledger/cast.js';
import type { SplitEntry } from '../ledger/correction-entries.js';
import type { RevealedName } from '../ledger/entries.js';
import type { Interaction } from '../ledger/records.js';
import { countNames, foldName } from '../names.js';
import type { Subject } from '../view/roster.js';
import { nounOf } from '../vocabulary.js';
import type { Draft } from './draft.js';
import { requireSubject } from './named-subjects.js';
import { castRevelation, nameRevelations } from './revelation.js';

interface CastRequest extends Nullable<{ reason: string }> {
  readonly character: string;
}

type Revealing = Nullable<{ revealedIn: number }>;

function namesOf({ ledger }: Draft, { members }: Subject): RevealedName[] {
  return distinctNames(members.flatMap((key) => ledger.cast.subjects.get(key)!.names));
}

export function planMerge(draft: Draft, request: CastRequest & Revealing & { into: string }): void {
  const subject = requireSubject(draft, ['character'], request.character);
  const into = requireSubject(draft, ['into'], request.into);
  if (!subject || !into) return;
  if (subject === into)
    return draft.refuse(['into'], 'INVALID_INPUT', `Both names already mean ${into.name}.`);
  if (subject.kind !== into.kind) {
    return draft.refuse(
      ['into'],
      'KIND_CONFLICT',
      `${subject.name} is ${nounOf(subject.kind)}, and ${into.name} is ${nounOf(into.kind)}.`,
    );
  }
  draft.correct(request.reason, {
    type: 'merge',
    subject: subject.key,
    into: into.key,
    revealedIn: castRevelation(draft, request.revealedIn),
  });
}

export function planRename(
  draft: Draft,
  request: CastRequest & Revealing & { name: string },
): void {
  const subject = requireSubject(draft, ['character'], request.character);
  if (!subject) return;
  const [name, form] = [request.name.trim(), foldName(request.name)];
  const namesake = draft.roster
    .all()
    .find(
      (other) => other !== subject && foldName(other.name) === form && draft.view.isShown(other),
    );
  if (namesake)
    return draft.refuse(
      ['name'],
      'AMBIGUOUS_NAME',
      `"${name}" is already another's name. If they are one, merge them.`,
    );
  // A name that the subject already has keeps its chapter.
  const known = namesOf(draft, subject).find((own) => foldName(own.name) === form);
  const revealedIn = castRevelation(draft, request.revealedIn ?? known?.revealedIn);
  if (name === subject.name && request.revealedIn == null) return;
  draft.correct(request.reason, { type: 'rename', subject: subject.key, name, revealedIn });
}

export function planRemoval(draft: Draft, request: CastRequest): void {
  const subject = requireSubject(draft, ['character'], request.character);
  if (subject)
    draft.correct(request.reason, {
      type: 'removal',
      subject: subject.key,
      members: subject.members,
    });
}

type DetailRequest = CastRequest &
  Nullable<{ alias: string; attribute: string; description: boolean }>;

export function planDetailRemoval(draft: Draft, request: DetailRequest): void {
  const subject = requireSubject(draft, ['character'], request.character);
  if (!subject) return;
  const { key, name, members, aliases, attributes } = subject;
  const { alias, attribute, description } = request;
  const has = (all: readonly string[], one: string) => all.map(foldName).includes(foldName(one));
  const isOnlyName = (member: string) =>
    draft.ledger.cast.subjects.get(member)!.names.every((own) => has([own.name], alias!));
  if ([alias, attribute, description || null].filter((given) => given != null).length !== 1)
    draft.refuse([], 'INVALID_INPUT', 'Give exactly one of alias, attribute and description.');
  else if (alias != null && !has(aliases, alias))
    draft.refuse(['alias'], 'INVALID_INPUT', `"${alias}" is not an alias of ${name}.`);
  else if (alias != null && members.some(isOnlyName))
    draft.refuse(
      ['alias'],
      'INVALID_INPUT',
      `"${alias}" is the only name of someone who was merged with ${name}. Undo that merge instead.`,
    );
  else if (
    attribute != null &&
    !has(
      attributes.map((one) => one.name),
      attribute,
    )
  )
    draft.refuse(['attribute'], 'INVALID_INPUT', `${name} has no attribute "${attribute}".`);
  else
    draft.correct(request.reason, {
      type: 'detail-removal',
      subject: key,
      members,
      ...omitNullish({ alias, attribute, isDescription: description || null }),
    });
}

interface SplitRequest extends CastRequest, Nullable<{ interactions: readonly string[] }> {
  readonly names: readonly string[];
}

function chosenInteractions(
  draft: Draft,
  own: readonly Interaction[],
  ids: readonly string[],
): string[] {
  return ids.flatMap((id, index) => {
    const interaction = draft.view.interaction(id);
    if (interaction && own.includes(interaction)) return interaction.id;
    return (
      draft.refuse(
        ['interactions', index],
        'INTERACTION_NOT_FOUND',
        `"${id}" is not one of this character's interactions.`,
      ) ?? []
    );
  });
}

export function planSplit(draft: Draft, request: SplitRequest): void {
  const subject = requireSubject(draft, ['character'], request.character);
  if (!subject || draft.isRefused(['names'])) return;
  const split = splitOf(draft, subject, request);
  if (split) draft.add([split]);
  else draft.refuse(['names'], 'INVALID_INPUT', `${subject.name} must keep at least one name.`);
}

/** Undefined if the subject would be left without a name. */
export function splitOf(
  draft: Draft,
  subject: Subject,
  request: Omit<SplitRequest, 'character'>,
): SplitEntry | undefined {
  const { members } = subject;
  const all = namesOf(draft, subject);
  const leaving = new Set(request.names.map(foldName));
  const staying = all.filter(({ name }) => !leaving.has(foldName(name))).map(({ name }) => name);
  if (staying.length === 0) return undefined;

  const revelationOfName = nameRevelations(draft, request.names);
  const names = request.names.map(
    (name) =>
      all.find((own) => foldName(own.name) === foldName(name)) ?? {
        name: name.trim(),
        revealedIn: revelationOfName(name),
      },
  );
  const count = countNames([names.map(({ name }) => name), staying]);
  const own = draft.ledger.interactions.all.filter(
    ({ source, target }) => members.includes(source) !== members.includes(target),
  );
  const usesOnlyLeaving = ({ evidence }: Interaction) => {
    const [left = 0, stayed = 0] = count(evidence.quote);
    return left > 0 && stayed === 0;
  };
  const interactions = request.interactions
    ? chosenInteractions(draft, own, request.interactions)
    : own.filter(usesOnlyLeaving).map(({ id }) => id);
  const mentions = Object.fromEntries(
    draft.view
      .mentionsOf(subject)
      .map(({ chapter, count: total }) => [
        chapter,
        Math.min(total, count(draft.ledger.chapters.get(chapter)!.text)[0]!),
      ]),
  );
  return {
    type: 'split',
    ...draft.newCorrection(request.reason),
    subject: draft.newId('s'),
    members,
    names,
    interactions,
    mentions,
  };
}
