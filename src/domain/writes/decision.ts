import type { Stance } from '../event-kinds.js';
import { omitNullish } from '../fields.js';
import { decideStance } from '../view/stance.js';
import type { Draft } from './draft.js';
import { MomentResolver } from './moments.js';
import { requireSubject } from './named-subjects.js';
import { revelationOf } from './revelation.js';

/** Returns the event's key. */
export function planDecision(
  draft: Draft,
  request: { character: string; topic: string; base: Stance },
): string | undefined {
  const character = requireSubject(draft, ['character'], request.character);
  const at = new MomentResolver(draft).fix([], undefined);
  if (!character || !at) return undefined;
  const decision = decideStance(draft.view, character, request.topic, request.base);
  const { stance, base, influence, reasoning: reason } = decision;
  const factors = decision.factors.map((factor) => ({
    ...factor,
    character: factor.character.key,
  }));
  const id = draft.newId('e');
  draft.add([
    {
      type: 'event',
      id,
      recordedAt: draft.now,
      kind: 'decision',
      at,
      parts: [{ name: 'decider', keys: [character.key] }],
      topic: request.topic,
      stance,
      reason,
      decision: { base, influence, factors },
      ...omitNullish({ revealedIn: revelationOf(draft, { at }) }),
    },
  ]);
  return id;
}
