import { groupBy } from '../../platform/collections.js';
import { filtering, type Steps } from '../../platform/steps.js';
import { pairKey } from '../pair-key.js';
import { entriesOfType, type Entry, type InteractionEntry } from './entries.js';

const shownFrom = ({ revealedIn = 0, evidence, at }: InteractionEntry) =>
  Math.max(revealedIn, evidence.chapter ?? at.chapter ?? 0);

/** A claim that awaits evidence counts once another passage joins its pair, and shows no earlier than that one. */
export function* admitClaims(
  entries: readonly Entry[],
): Steps<{ standing: readonly Entry[]; claimedPairs: Set<string> }> {
  const claims = yield* filtering(
    entries,
    (entry) => 'awaits' in entry && entry.awaits === 'EVIDENCE',
  );
  const claimedPairs = new Set(
    entriesOfType(claims, 'interaction').map(({ source, target }) => pairKey(source, target)),
  );
  if (claimedPairs.size === 0) return { standing: entries, claimedPairs };
  const interactions = entriesOfType(entries, 'interaction').filter(
    ({ awaits }) => awaits !== 'REVIEW',
  );
  const byPair = groupBy(interactions, ({ source, target }) => pairKey(source, target));
  const standing = entries.map((entry) => {
    if (entry.type !== 'interaction' || entry.awaits !== 'EVIDENCE') return entry;
    const others = byPair
      .get(pairKey(entry.source, entry.target))!
      .filter(({ evidence }) => evidence.quote !== entry.evidence.quote);
    if (others.length === 0) return entry;
    const { awaits, ...admitted } = entry;
    const joinedIn = others.reduce((first, other) => Math.min(first, shownFrom(other)), Infinity);
    return joinedIn > shownFrom(entry) ? { ...admitted, revealedIn: joinedIn } : admitted;
  });
  return { standing, claimedPairs };
}
