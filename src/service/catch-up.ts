import { append, emptyLedger, type Ledger } from '../domain/ledger/ledger.js';
import type { Position, Tail } from '../store/store.js';

export function positionOf(ledger: Ledger | undefined): Position | undefined {
  return ledger && { incarnation: ledger.incarnation, revision: ledger.entries.length };
}

export function caughtUp(
  story: string,
  known: Ledger | undefined,
  { incarnation, entries }: Tail,
): Ledger {
  return append(
    known?.incarnation === incarnation ? known : emptyLedger(story, incarnation),
    entries,
  );
}

/** Whether `later` is `known` followed by the first of the tail's entries. */
function isOnTheWay(later: Ledger, known: Ledger, { incarnation, from, entries }: Tail): boolean {
  const count = later.entries.length - from;
  return (
    later.incarnation === incarnation &&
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
