import { DEFAULT_EVENT_KINDS, effectsOfKind, partsOfKind } from '../event-kinds.js';
import { type Nullable, omitNullish } from '../fields.js';
import type { EventEntry } from '../ledger/entries.js';
import type { MomentRequest } from '../time.js';
import { keyOfId } from '../view/ids.js';
import type { Subject } from '../view/roster.js';
import { nounOf } from '../vocabulary.js';
import type { Draft, Path } from './draft.js';
import { BODY_FIELDS, type EventBodies, type EventShape, shapeOf } from './event-shapes.js';
import { MomentResolver } from './moments.js';
import { createUnknown } from './named-subjects.js';
import { foresee, revelationOf } from './revelation.js';
import { checkKnowers, usesOfKnowers } from './secrets.js';

export type EventRequest = EventBodies &
  Nullable<
    { id: string; at: MomentRequest } & Pick<
      EventEntry,
      'reason' | 'revealedIn' | 'importance' | 'emotionalImpact' | 'tags' | 'knownTo'
    >
  >;

export interface EventsRequest extends Nullable<{ strict: boolean; silent: boolean }> {
  readonly events: readonly EventRequest[];
}

function checkCustom(draft: Draft, path: Path, { kind, parts }: EventShape): void {
  const { eventKinds } = draft.ledger.settings;
  const declared = Object.keys(eventKinds).filter(
    (name) => !effectsOfKind(DEFAULT_EVENT_KINDS, name),
  );
  if (!declared.includes(kind)) {
    return draft.refuse(
      [...path, 'kind'],
      'UNKNOWN_EVENT_KIND',
      `This story has no kind of event "${kind}". Declare it with configureStory${declared.length > 0 ? `, or use: ${declared.join(', ')}` : ''}.`,
    );
  }
  const known = partsOfKind(eventKinds[kind]!);
  parts.forEach(({ part }, index) => {
    if (known.includes(part) && parts.findIndex((other) => other.part === part) === index) return;
    draft.refuse(
      [...path, 'participants', index, 'part'],
      'INVALID_INPUT',
      `"${part}" is not a part of ${kind}, or is given twice. Its parts are: ${known.join(', ')}.`,
    );
  });
}

function checkShape(draft: Draft, path: Path, request: EventRequest): EventShape | undefined {
  if (BODY_FIELDS.filter((field) => request[field]).length !== 1) {
    return draft.refuse(
      path,
      'INVALID_INPUT',
      `An event takes exactly one of: ${BODY_FIELDS.join(', ')}.`,
    );
  }
  const shape = shapeOf(request);
  if (request.custom) checkCustom(draft, [...path, 'custom'], shape);
  return shape;
}

/** Makes a path only for a name's first use, since a long record repeats the same few many thousand times. */
function characterFinder(draft: Draft): (name: string, pathOf: () => Path) => Subject | undefined {
  const found = new Map<string, Subject>();
  return (name, pathOf) => {
    const subject = found.get(name) ?? draft.attempt(pathOf(), () => draft.roster.find(name));
    if (subject && subject.kind !== 'CHARACTER') {
      return draft.refuse(
        pathOf(),
        'KIND_CONFLICT',
        `${subject.name} is ${nounOf(subject.kind)}, and only characters take part in events.`,
      );
    }
    if (subject) found.set(name, subject);
    return subject;
  };
}

function resolveParts(
  draft: Draft,
  path: Path,
  { parts }: EventShape,
  find: ReturnType<typeof characterFinder>,
): EventEntry['parts'] {
  const seen = new Set<Subject>();
  return parts.map(({ part, names, pathOf }) => {
    const keys: string[] = [];
    names.forEach((name, index) => {
      const subject = find(name, () => [...path, ...pathOf(index)]);
      if (!subject) return;
      if (seen.has(subject))
        draft.refuse(
          [...path, ...pathOf(index)],
          'SELF_RELATIONSHIP',
          `${subject.name} takes part in this event twice.`,
        );
      seen.add(subject);
      keys.push(subject.key);
    });
    return { name: part, keys };
  });
}

function* firstUses(
  accepted: readonly { path: Path; shape: EventShape; request: EventRequest }[],
): Generator<{ name: string; path: Path }> {
  const seen = new Set<string>();
  for (const { path, shape, request } of accepted) {
    for (const { names, pathOf } of shape.parts) {
      for (const [index, name] of names.entries()) {
        if (!seen.has(name)) yield { name, path: [...path, ...pathOf(index)] };
        seen.add(name);
      }
    }
    yield* usesOfKnowers(path, request.knownTo);
  }
}

/** Returns the keys of the events recorded, and the ids of those skipped as already recorded. */
export function planEvents(
  draft: Draft,
  { events, strict, silent }: EventsRequest,
): { recorded: string[]; skipped: string[] } {
  const skipped: string[] = [];
  const ids = new Set<string>();
  const accepted = events.flatMap((request, index) => {
    const { id } = request;
    if (id != null && (ids.has(id) || draft.ledger.givenEventIds.has(id))) {
      skipped.push(id);
      return [];
    }
    if (id != null) ids.add(id);
    const shape = checkShape(draft, ['events', index], request);
    return shape ? { request, shape, path: ['events', index] } : [];
  });
  foresee(
    draft,
    accepted.map(({ request }) => request),
  );
  createUnknown(draft, firstUses(accepted), strict);

  const [find, moments] = [characterFinder(draft), new MomentResolver(draft)];
  const entries = accepted.flatMap(({ request, shape, path }): EventEntry | [] => {
    const { id: givenId, reason, revealedIn, importance, emotionalImpact, tags } = request;
    const parts = resolveParts(draft, path, shape, find);
    const at = moments.fix([...path, 'at'], request.at);
    const details = omitNullish({
      givenId,
      reason,
      revealedIn: revelationOf(draft, { revealedIn, at }),
      importance,
      emotionalImpact,
      tags,
      knownTo: checkKnowers(draft, [...path, 'knownTo'], request.knownTo),
      silent: silent || undefined,
    });
    return at
      ? {
          type: 'event',
          id: draft.newId('e'),
          recordedAt: draft.now,
          at,
          ...details,
          ...shape,
          parts,
        }
      : [];
  });
  if (draft.problems.length === 0) draft.add(entries);
  return { recorded: entries.map(({ id }) => id), skipped };
}

export function planEventRetraction(
  draft: Draft,
  request: { event: string; reason?: string | null },
): void {
  const { eventsById, events } = draft.ledger;
  const event =
    eventsById.get(keyOfId(request.event)) ??
    events.find(({ givenId }) => givenId === request.event);
  if (!event)
    return draft.refuse(
      ['event'],
      'EVENT_NOT_FOUND',
      `This story has no standing event "${request.event}".`,
    );
  draft.correct(request.reason, { type: 'retraction', target: event.id });
}
