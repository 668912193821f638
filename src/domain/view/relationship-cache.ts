import type { Entry } from '../ledger/entries.js';
import type { Ledger } from '../ledger/ledger.js';
import type { Relationship } from './relationship.js';
import { byName, type Subject } from './roster.js';
import type { StoryView } from './story-view.js';

interface CachedList {
  readonly relationships: readonly Relationship[];
  readonly day: number;
  readonly revision: number;
  readonly lastEntry: Entry | undefined;
}

/** Past this, going through the new entries costs more than it is likely to save. */
const MAX_NEW_ENTRIES = 2_000;

const listCache = () => new Map<string, CachedList>();

/** By the source's key. */
export function cachedListsOf({ lineage }: Ledger): Map<string, CachedList> {
  return lineage.of(listCache);
}

/** Undefined if anything but single pairs may have changed. */
function partnersSince(
  kept: CachedList,
  view: StoryView,
  source: Subject,
): Set<Subject> | undefined {
  const { entries } = view.ledger;
  const follows = entries.at(kept.revision - 1) === kept.lastEntry;
  if (!follows || kept.day !== view.lens.day || entries.length - kept.revision > MAX_NEW_ENTRIES)
    return undefined;
  const partners = new Set<Subject>();
  for (const entry of entries.from(kept.revision)) {
    if (entry.type === 'request') continue;
    if (entry.type !== 'interaction' && entry.type !== 'tie-end') return undefined;
    if (source.members.includes(entry.source)) partners.add(view.roster.subject(entry.target));
    if (source.members.includes(entry.target)) partners.add(view.roster.subject(entry.source));
  }
  return partners;
}

function patched(kept: CachedList, view: StoryView, source: Subject) {
  const partners = partnersSince(kept, view, source);
  if (!partners) return undefined;
  if (partners.size === 0) return kept.relationships;
  return kept.relationships
    .filter(({ target }) => !partners.has(target))
    .concat([...partners].flatMap((partner) => view.relationship(source, partner) ?? []))
    .sort((a, b) => byName(a.target, b.target));
}

/** A subject's relationships at the present. A write to one pair spares deriving a hub's thousand others. */
export function cachedRelationships(
  view: StoryView,
  source: Subject,
  derive: () => readonly Relationship[],
): readonly Relationship[] {
  const { entries } = view.ledger;
  const lists = cachedListsOf(view.ledger);
  const kept = lists.get(source.key);
  const relationships = (kept && patched(kept, view, source)) ?? derive();
  // Until it is folded, each would hold its whole view in memory.
  if (relationships !== kept?.relationships) for (const one of relationships) void one.folded;
  lists.set(source.key, {
    relationships,
    day: view.lens.day,
    revision: entries.length,
    lastEntry: entries.at(-1),
  });
  return relationships;
}
