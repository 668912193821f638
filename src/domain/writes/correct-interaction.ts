import { isDeepStrictEqual } from 'node:util';
import { type Nullable, omitNullish } from '../fields.js';
import type { AmendmentEntry } from '../ledger/correction-entries.js';
import { entriesOfType } from '../ledger/entries.js';
import { interactionFields } from '../ledger/interaction-fields.js';
import type { Interaction } from '../ledger/records.js';
import { keyOfId } from '../view/ids.js';
import { Roster } from '../view/roster.js';
import type { Draft } from './draft.js';
import { checkInteraction, type InteractionRequest } from './interactions.js';
import { MomentResolver } from './moments.js';
import { requireSubject } from './named-subjects.js';
import { reworded } from './reword.js';

interface InteractionReference {
  readonly interaction: string;
  readonly reason?: string | null;
}

/** A field that is left out stays as it is, and null removes an optional one. */
export type AmendmentRequest = InteractionReference & Nullable<InteractionRequest>;

const AMENDABLE = interactionFields('plain', 'given', 'checked');

const REQUIRED = ['source', 'target', 'label', 'reasoning', 'context', 'evidence'] as const;

function refuseUnknown(draft: Draft, id: string): undefined {
  return draft.refuse(
    ['interaction'],
    'INTERACTION_NOT_FOUND',
    `This story has no standing interaction "${id}". It may have been retracted or purged.`,
  );
}

function requireInteraction(draft: Draft, id: string): Interaction | undefined {
  return draft.ledger.interactionsById.get(keyOfId(id)) ?? refuseUnknown(draft, id);
}

function amendedRequest(current: Interaction, request: AmendmentRequest): InteractionRequest {
  const given = Object.fromEntries(
    Object.entries(request).filter(([, value]) => value !== undefined),
  );
  const atFollowsEvidence =
    request.evidence &&
    current.at.chapter !== undefined &&
    current.at.chapter === current.evidence.chapter;
  return {
    ...current,
    // Its quote may since have been found in a later chapter.
    ...(current.revealedIn !== undefined && { revealedIn: current.shownFrom }),
    ...(request.attitudeWord != null && { attitude: null }),
    ...(request.proximityWord != null && { proximity: null }),
    ...(request.tie !== undefined && request.tie !== current.tie && { tieWord: null }),
    ...(atFollowsEvidence && { at: null }),
    ...given,
    ...omitNullish(
      Object.fromEntries(REQUIRED.map((field) => [field, request[field] ?? current[field]])),
    ),
  };
}

export function planAmendment(draft: Draft, request: AmendmentRequest): void {
  const current = requireInteraction(draft, request.interaction);
  if (!current) return;
  for (const field of REQUIRED) {
    if (request[field] === null)
      draft.refuse([field], 'REQUIRED', `The ${field} can be changed, but not removed.`);
  }
  for (const part of ['source', 'target'] as const) {
    if (request[part] != null) requireSubject(draft, [part], request[part]);
  }
  // A quote that is not being changed stays as it is, even one that its chapter turned out not to hold.
  const grounded = request.evidence ? undefined : current.evidence;
  const knownTo = current.knownTo?.filter((key) => draft.roster.find(key));
  const checked = checkInteraction(
    draft,
    [],
    amendedRequest({ ...current, knownTo }, request),
    new MomentResolver(draft),
    grounded,
  );
  if (!checked) return;
  const roster = Roster.of(draft.ledger.cast, current.shownFrom);
  const { label, reasoning, context } = request;
  const amended = {
    ...checked,
    ...reworded(roster, current, checked),
    ...omitNullish({ label, reasoning, context }),
  };
  const isKept = (field: (typeof AMENDABLE)[number]) =>
    isDeepStrictEqual(amended[field], current[field]) ||
    ((field === 'source' || field === 'target') && request[field] == null) ||
    (field === 'knownTo' && request.knownTo === undefined);
  const changes: AmendmentEntry['changes'] = Object.fromEntries(
    AMENDABLE.filter((field) => !isKept(field)).map((field) => [field, amended[field] ?? null]),
  );
  if (Object.keys(changes).length === 0) return;
  draft.correct(request.reason, { type: 'amendment', target: current.id, changes });
}

export function planRetraction(draft: Draft, { interaction, reason }: InteractionReference): void {
  const current = requireInteraction(draft, interaction);
  if (current) draft.correct(reason, { type: 'retraction', target: current.id });
}

/** Works on a retracted interaction too, and a repeat changes nothing. */
export function planPurge(draft: Draft, request: InteractionReference): void {
  const id = keyOfId(request.interaction);
  const entries = draft.ledger.entries.all;
  if (entries.some((entry) => entry.type === 'purge' && entry.target === id)) return;
  const purged = entriesOfType(entries, 'interaction').find((entry) => entry.id === id);
  if (!purged) return refuseUnknown(draft, id);
  draft.add([
    { type: 'purge', target: id, ...omitNullish({ promptHash: purged.prompt?.promptHash }) },
  ]);
}
