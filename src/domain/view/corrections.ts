import { undoneIds } from '../ledger/apply-corrections.js';
import {
  type CorrectionEntry,
  isCorrection,
  type RevisionEntry,
} from '../ledger/correction-entries.js';
import { reasonOf } from '../ledger/events/story-event.js';
import type { Ledger } from '../ledger/ledger.js';
import { nounOf } from '../vocabulary.js';
import { factAsWritten } from './corrected.js';

export interface Correction {
  readonly entry: CorrectionEntry;
  readonly isUndone: boolean;
}

/** Newest first. */
export function correctionsOf({ entries }: Ledger): Correction[] {
  const undone = undoneIds(entries.all);
  return entries.all
    .filter(isCorrection)
    .map((entry) => ({ entry, isUndone: undone.has(entry.id) }))
    .reverse();
}

function summaryOfRevision({ kind, chapter, title }: RevisionEntry): string {
  if (kind === 'draft') return `Read the new draft "${title}".`;
  if (kind === 'book') return `Added the book "${title}".`;
  const verb = { replace: 'Replaced', insert: 'Inserted', append: 'Added', delete: 'Deleted' }[
    kind
  ];
  return `${verb} chapter ${chapter}${title === `Chapter ${chapter}` ? '' : `, "${title}"`}.`;
}

export function summaryOf(ledger: Ledger, entry: CorrectionEntry): string {
  const nameOf = (key: string) => ledger.cast.subjects.get(key)?.names[0]?.name;
  const labelOf = (id: string) => {
    const told = factAsWritten(ledger, id)!;
    if (told.type === 'event') return reasonOf(told);
    return told.type === 'action' ? `${nameOf(told.actor)} ${told.verb}` : told.label;
  };
  switch (entry.type) {
    case 'amendment':
      return `Amended the ${Object.keys(entry.changes).join(', ')} of "${labelOf(entry.target)}".`;
    case 'retraction':
      return `Retracted "${labelOf(entry.target)}".`;
    case 'tie-end':
      return `${nameOf(entry.source)} is no longer the ${entry.tie} of ${nameOf(entry.target)}.`;
    case 'sharing':
      return `Shared "${labelOf(entry.target)}" with ${entry.knownTo.map(nameOf).join(', ')}.`;
    case 'detail-removal':
      return `Removed ${entry.isDescription ? 'the description' : `"${entry.alias ?? entry.attribute}"`} from ${nameOf(entry.subject)}.`;
    case 'revision':
      return summaryOfRevision(entry);
    case 'kind-change':
      return `${nameOf(entry.subject)} is ${nounOf(entry.kind)}.`;
    case 'merge':
      return `${nameOf(entry.subject)} is ${nameOf(entry.into)}.`;
    case 'role-removal':
      return `${nameOf(entry.subject)} is not the ${entry.role.word ?? entry.role.role}.`;
    case 'rename':
      return `Renamed to ${entry.name}.`;
    case 'removal':
      return `Removed ${nameOf(entry.subject)}.`;
    case 'split':
      return `Split ${nameOf(entry.subject)} from ${nameOf(entry.members[0]!)}.`;
  }
}
