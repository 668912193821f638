import { withoutAbsent } from '../collections.js';
import {
  entriesOfType,
  type Entry,
  ERASED,
  type InteractionEntry,
  isCorrection,
} from './entries.js';

export function undoneIds(entries: readonly Entry[]): Set<string> {
  return new Set(entriesOfType(entries, 'undo').map(({ correction }) => correction));
}

/** Blanks everything that holds the content of a purged interaction. */
export function erasePurged(entries: readonly Entry[]): readonly Entry[] {
  const purged = new Set(entriesOfType(entries, 'purge').map(({ interaction }) => interaction));
  if (purged.size === 0) return entries;
  return entries.map((entry) => {
    if (entry.type === 'interaction') return purged.has(entry.id) ? ERASED : entry;
    return entry.type !== 'purge' && 'interaction' in entry && purged.has(entry.interaction)
      ? ERASED
      : entry;
  });
}

/** The entries as they would stand had they been written right the first time, in arrival order. */
export function applyCorrections(entries: readonly Entry[]): Entry[] {
  const undone = undoneIds(entries);
  const standing: Entry[] = [];
  const positions = new Map<string, number>();
  const revise = (id: string, change: (interaction: InteractionEntry) => Entry) => {
    const position = positions.get(id) ?? -1;
    const current = standing[position];
    if (current?.type === 'interaction') standing[position] = change(current);
  };
  const retracted = new Set<string>();

  for (const entry of entries) {
    if (isCorrection(entry) && undone.has(entry.id)) continue;
    switch (entry.type) {
      case 'amendment':
        revise(
          entry.interaction,
          (current) => withoutAbsent({ ...current, ...entry.changes }) as InteractionEntry,
        );
        break;
      case 'anchor':
        revise(entry.interaction, (current) =>
          current.evidence.quote === entry.quote
            ? { ...current, evidence: entry.evidence }
            : current,
        );
        break;
      case 'retraction':
        retracted.add(entry.interaction);
        break;
      default:
        if (entry.type === 'interaction') positions.set(entry.id, standing.length);
        standing.push(entry);
    }
  }
  return standing.filter((entry) => entry.type !== 'interaction' || !retracted.has(entry.id));
}
