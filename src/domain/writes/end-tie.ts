import { type Nullable, omitNullish } from '../fields.js';
import type { Tie } from '../ties.js';
import type { MomentRequest } from '../time.js';
import { statesTie } from '../view/bond.js';
import type { Draft } from './draft.js';
import { MomentResolver } from './moments.js';
import { requireSubject } from './named-subjects.js';
import { revelationOf } from './revelation.js';

export interface TieEndRequest extends Nullable<{
  at: MomentRequest;
  revealedIn: number;
  reason: string;
}> {
  readonly source: string;
  readonly target: string;
  readonly tie: Tie;
}

export function planTieEnd(draft: Draft, request: TieEndRequest): void {
  const { tie, revealedIn, reason } = request;
  const source = requireSubject(draft, ['source'], request.source);
  const target = requireSubject(draft, ['target'], request.target);
  const at = new MomentResolver(draft).fix(['at'], request.at);
  if (!source || !target || !at) return;

  const day = draft.ledger.calendar.dayOf(at);
  const history = draft.view.relationship(source, target)?.bond.history ?? [];
  const held = history.some(
    (interaction) => interaction.day <= day && statesTie(interaction, source.members, tie),
  );
  if (!held) {
    return draft.refuse(
      ['tie'],
      'TIE_NOT_FOUND',
      `Nothing up to that moment makes ${source.name} the ${tie} of ${target.name}.`,
    );
  }
  draft.correct(reason, {
    type: 'tie-end',
    source: source.key,
    target: target.key,
    tie,
    at,
    ...omitNullish({ revealedIn: revelationOf(draft, { revealedIn, at }) }),
  });
}
