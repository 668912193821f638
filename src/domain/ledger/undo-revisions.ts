import { isFromReader } from '../provenance.js';
import type { RevisionEntry } from './correction-entries.js';
import { entriesOfType, type Entry, ERASED } from './entries.js';
import { renumber } from './renumber.js';

/** What a model's reading writes after the text is in. */
function isReaders(entry: Entry): boolean {
  if (entry.type === 'redraft' || entry.type === 'model-reading') return true;
  return 'origin' in entry && entry.origin !== undefined && isFromReader(entry.origin);
}

/** An entry that was written after the revision, in the chapter numbers from before it. */
function takenBack(entry: Entry, { back }: RevisionEntry): Entry {
  const moved = (one: Entry) => renumber(one, back);
  if (entry.type === 'amendment') {
    const { at, evidence, revealedIn } = entry.changes;
    const placed = Object.entries({ at, evidence, revealedIn }).filter(
      ([, value]) => value != null,
    );
    return {
      ...entry,
      changes: { ...entry.changes, ...moved(Object.fromEntries(placed) as never) },
    };
  }
  if (entry.type !== 'split') return moved(entry);
  const mentions = Object.entries(entry.mentions)
    .filter(([chapter]) => !back.dropped.includes(Number(chapter)))
    .map(([chapter, count]) => [back.moves[Number(chapter)] ?? chapter, count] as const);
  return { ...(moved(entry) as typeof entry), mentions: Object.fromEntries(mentions) };
}

/** The entries as if the undone revisions had never been made. Only the latest can be undone, so each is taken out in turn. */
export function withoutUndoneRevisions(entries: readonly Entry[]): readonly Entry[] {
  const places = new Map<string, number>();
  let kept = entries;
  entries.forEach((undo, now) => {
    if (undo.type === 'revision') places.set(undo.id, now);
    const end = undo.type === 'undo' ? places.get(undo.correction) : undefined;
    if (end === undefined) return;
    const revision = entries[end] as RevisionEntry;
    const start = end - revision.count;
    const known = new Set(entriesOfType(kept.slice(0, start), 'subject').map(({ key }) => key));
    kept = kept.map((entry, place) => {
      if (place < start || place >= now) return entry;
      // Later entries may name a character whom it brought in. They show only if one does.
      const isNewcomer = entry.type === 'subject' && !known.has(entry.key);
      const isOwn = place <= end || (revision.awaitsModel && isReaders(entry));
      return isOwn && !isNewcomer ? ERASED : takenBack(entry, revision);
    });
  });
  return kept;
}
