import { append, appending } from '../domain/ledger/append.js';
import { ERASED } from '../domain/ledger/entries.js';
import { emptyLedger, type Ledger } from '../domain/ledger/ledger.js';
import { type MemoryBudget } from '../platform/memory-budget.js';
import type { Steps } from '../platform/steps.js';
import { storyDamaged, type Tail } from '../store/store.js';

export function* applyTail(
  story: string,
  known: Ledger | undefined,
  { incarnation, from, entries }: Tail,
  memory?: MemoryBudget,
): Steps<Ledger> {
  const stands = known?.incarnation === incarnation && known.entries.length === from;
  try {
    return yield* appending(stands ? known : emptyLedger(story, incarnation, memory), entries);
  } catch (error) {
    throw storyDamaged(story, error);
  }
}

/** As much of `current` as `known` had seen. All of `known`, unless the story was replaced or restored. */
export function commonPrefix(current: Ledger, known: Ledger | undefined): Ledger {
  if (known?.load === current.load) return known;
  const seen = known?.incarnation === current.incarnation ? known.entries.all : [];
  const parting = current.entries.all.findIndex(
    (entry, at) =>
      at === seen.length ||
      (entry.type !== ERASED.type && JSON.stringify(entry) !== JSON.stringify(seen[at])),
  );
  if (parting === -1) return current;
  if (known && parting > 0 && parting === seen.length) return known;
  return append(
    emptyLedger(current.story, current.incarnation, current.memory),
    current.entries.all.slice(0, parting),
  );
}

/** Whether `later` is `known` followed by the first of the tail's entries. */
function matchesTail(later: Ledger, known: Ledger, { incarnation, from, entries }: Tail): boolean {
  const count = later.entries.length - from;
  return (
    later.incarnation === incarnation &&
    from === known.entries.length &&
    count > 0 &&
    count <= entries.length &&
    later.entries.at(from - 1) === known.entries.at(-1) &&
    JSON.stringify(later.entries.from(from)) === JSON.stringify(entries.slice(0, count))
  );
}

/**
 * A read that overlaps a write may bring that write's entries, and indexing them again would copy
 * the story's lists. So this reuses a ledger from `derived` if the store's new entries match it.
 */
export function applyTailReusing(
  story: string,
  known: Ledger | undefined,
  tail: Tail,
  derived: readonly (Ledger | undefined)[],
  memory?: MemoryBudget,
): Steps<Ledger> {
  const later = known && derived.find((ledger) => ledger && matchesTail(ledger, known, tail));
  return later
    ? appending(later, tail.entries.slice(later.entries.length - tail.from))
    : applyTail(story, known, tail, memory);
}
