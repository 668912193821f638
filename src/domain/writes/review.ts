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
  if (verdict === 'dismiss') draft.correct(request.reason, { type: 'retraction', target });
  else draft.correct(request.reason, { type: 'amendment', target, changes: { awaits: null } });
}
