import { ERASED } from '../domain/ledger/entries.js';
import { append, emptyLedger, type Ledger } from '../domain/ledger/ledger.js';
import { storyDamaged, type Tail } from '../store/store.js';

export function caughtUp(
  story: string,
  known: Ledger | undefined,
  { incarnation, from, entries }: Tail,
): Ledger {
  const stands = known?.incarnation === incarnation && known.entries.length === from;
  try {
    return append(stands ? known : emptyLedger(story, incarnation), entries);
  } catch (error) {
    throw storyDamaged(story, error);
  }
}

/** As much of `current` as `known` had seen. All of `known`, unless the story was replaced or restored. */
export function seenOf(current: Ledger, known: Ledger | undefined): Ledger {
  if (known?.loading === current.loading) return known;
  const seen = known?.incarnation === current.incarnation ? known.entries.all : [];
  const parting = current.entries.all.findIndex(
    (entry, at) =>
      at === seen.length ||
      (entry.type !== ERASED.type && JSON.stringify(entry) !== JSON.stringify(seen[at])),
  );
  if (parting === -1) return current;
  if (known && parting > 0 && parting === seen.length) return known;
  return append(
    emptyLedger(current.story, current.incarnation),
    current.entries.all.slice(0, parting),
  );
}

/** Whether `later` is `known` followed by the first of the tail's entries. */
function isOnTheWay(later: Ledger, known: Ledger, { incarnation, from, entries }: Tail): boolean {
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
 * A read that overlaps a write may bring that write's entries. Deriving them a second time would
 * copy the story's lists, so it goes on from the first of `derived` that the tail bears out.
 */
export function caughtUpThrough(
  story: string,
  known: Ledger | undefined,
  tail: Tail,
  derived: readonly (Ledger | undefined)[],
): Ledger {
  const later = known && derived.find((ledger) => ledger && isOnTheWay(ledger, known, tail));
  return later
    ? append(later, tail.entries.slice(later.entries.length - tail.from))
    : caughtUp(story, known, tail);
}
