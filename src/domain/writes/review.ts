import { keyOfId } from '../view/ids.js';
import type { Draft } from './draft.js';

/** Accepting amends a claim so that it waits no longer, and dismissing retracts it. Either can be undone. */
export function planReview(
  draft: Draft,
  request: { claim: string; reason?: string | null },
  verdict: 'accept' | 'dismiss',
): void {
  const target = keyOfId(request.claim);
  if (!draft.ledger.waiting.some(({ id }) => id === target)) {
    return draft.refuse(
      ['claim'],
      'INTERACTION_NOT_FOUND',
      `No claim "${target}" is waiting in this story.`,
    );
  }
  const correction = { ...draft.newCorrection(request.reason), target };
  draft.add([
    verdict === 'accept'
      ? { type: 'amendment', ...correction, changes: { awaits: null } }
      : { type: 'retraction', ...correction },
  ]);
}
