import { correctionsOf, summaryOf } from '../view/corrections.js';
import { keyOfId } from '../view/ids.js';
import { checkPairings } from './change-kind.js';
import type { Draft } from './draft.js';

/** A repeat changes nothing. */
export function planUndo(draft: Draft, given: string): void {
  const id = keyOfId(given);
  const correction = correctionsOf(draft.ledger).find(({ entry }) => entry.id === id);
  if (!correction) {
    return draft.refuse(
      ['correction'],
      'CORRECTION_NOT_FOUND',
      `This story has no correction "${id}". What was purged cannot be brought back.`,
    );
  }
  if (correction.isUndone) return;
  const latest = correctionsOf(draft.ledger).find(
    ({ entry, isUndone }) => entry.type === 'revision' && !isUndone,
  )?.entry;
  if (correction.entry.type === 'revision' && correction.entry !== latest)
    return draft.refuse(
      ['correction'],
      'INVALID_INPUT',
      `The text has changed since. First undo: ${summaryOf(draft.ledger, latest!)}`,
    );
  draft.add([{ type: 'undo', correction: id }]);
  draft.checkAtEnd(['correction'], checkPairings);
}
