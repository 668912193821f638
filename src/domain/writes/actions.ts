import { type Nullable, omitNullish } from '../fields.js';
import type { ActionEntry } from '../ledger/entries.js';
import type { MomentRequest } from '../time.js';
import { type Verb, VERBS } from '../verbs.js';
import { keyOfId } from '../view/ids.js';
import { nounOf } from '../vocabulary.js';
import type { Draft, Path } from './draft.js';
import { checkEvidence, type InteractionRequest } from './interactions.js';
import { MomentResolver } from './moments.js';
import { createUnknown } from './named-subjects.js';
import { revelationOf } from './revelation.js';

export interface ActionRequest
  extends
    Nullable<
      Pick<ActionEntry, 'target' | 'location' | 'motive' | 'planted' | 'revealedIn' | 'origin'>
    >,
    Nullable<Pick<InteractionRequest, 'evidence'>> {
  readonly actor: string;
  readonly verb: Verb;
  readonly at: MomentRequest;
}

/** Where in the input a field of an action came from. */
type PathOf = (index: number, field: keyof ActionRequest) => Path;

function checkAction(
  draft: Draft,
  request: ActionRequest,
  pathOf: (field: keyof ActionRequest) => Path,
  moments: MomentResolver,
): ActionEntry | [] {
  const { verb, location, motive, planted, origin } = request;
  const [actor, target] = (['actor', 'target'] as const).map((side) => {
    const name = request[side];
    const subject =
      name == null ? undefined : draft.attempt(pathOf(side), () => draft.roster.find(name));
    if (!subject || subject.kind === 'CHARACTER' || (side === 'target' && !VERBS[verb].needsTarget))
      return subject;
    return draft.refuse(
      pathOf(side),
      'KIND_CONFLICT',
      `${subject.name} is ${nounOf(subject.kind)}, and the ${side} of ${verb} must be a character.`,
    );
  });
  if (VERBS[verb].needsTarget && request.target == null)
    draft.refuse(pathOf('target'), 'REQUIRED', `${verb} needs a target.`);
  const evidence =
    request.evidence &&
    checkEvidence(
      draft,
      pathOf('evidence').slice(0, -1),
      { ...request, evidence: request.evidence },
      undefined,
    );
  const at = moments.fix(pathOf('at'), request.at);
  if (!actor || !at) return [];
  const details = omitNullish({
    target: target?.key,
    location: location?.trim(),
    motive,
    planted,
    evidence,
    revealedIn: revelationOf(draft, { revealedIn: request.revealedIn, at, evidence }),
    origin,
  });
  return {
    type: 'action',
    id: draft.newId('a'),
    recordedAt: draft.now,
    actor: actor.key,
    verb,
    at,
    ...details,
  };
}

/** Returns their ids, in order. */
export function addActions(
  draft: Draft,
  requests: readonly ActionRequest[],
  {
    pathOf = (index, field) => ['actions', index, field],
    strict,
  }: { pathOf?: PathOf; strict?: boolean | null },
): string[] {
  createUnknown(
    draft,
    requests.flatMap((request, index) =>
      (['actor', 'target'] as const).flatMap((side) =>
        request[side] == null ? [] : { name: request[side], path: pathOf(index, side) },
      ),
    ),
    strict,
  );
  const moments = new MomentResolver(draft);
  const entries = requests.flatMap((request, index) =>
    checkAction(draft, request, (field) => pathOf(index, field), moments),
  );
  draft.add(entries);
  return entries.map(({ id }) => id);
}

export function planActionRetraction(
  draft: Draft,
  request: { action: string; reason?: string | null },
): void {
  const id = keyOfId(request.action);
  if (!draft.ledger.actions.some((action) => action.id === id)) {
    return draft.refuse(
      ['action'],
      'ACTION_NOT_FOUND',
      `This story has no standing action "${id}".`,
    );
  }
  draft.correct(request.reason, { type: 'retraction', target: id });
}
