import { messageOf } from '../../domain/errors.js';
import type { Entry } from '../../domain/ledger/entries.js';
import type { Draft } from '../../domain/writes/draft.js';
import { atOnce } from '../../platform/steps.js';
import { wholeGraph } from '../../store/neo4j/graph/changes.js';

/** Derives the whole story once, so that one that cannot be opened is never stored. */
export function planRestore(draft: Draft, filename: string, entries: readonly Entry[]): void {
  const { story } = draft.base;
  if (draft.base.entries.length > 0) {
    return draft.refuse(
      ['story'],
      'STORY_EXISTS',
      `There is already a story "${story}". Import under another key, or delete it first.`,
    );
  }
  try {
    draft.add(entries);
    atOnce(wholeGraph(draft.ledger));
  } catch (error) {
    const message = `${filename}: Its entries do not make a story. ${messageOf(error)}`;
    draft.refuse(['files', 0], 'DAMAGED_EXPORT', message);
  }
}
