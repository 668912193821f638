import { isCorrection, targetOf } from '../../domain/ledger/correction-entries.js';
import { type Entry, isFact, subjectsOf } from '../../domain/ledger/entries.js';
import { keysOfPair } from '../../domain/pair-key.js';
import { VERBS } from '../../domain/verbs.js';

/** The subjects that an entry needs to have been made before it. */
function subjectsNeededBy(entry: Entry): readonly (string | null | undefined)[] {
  switch (entry.type) {
    case 'amendment':
      return [entry.changes.source, entry.changes.target, ...(entry.changes.knownTo ?? [])];
    case 'event':
      return [...subjectsOf(entry), ...(entry.decision?.factors.map((f) => f.character) ?? [])];
    case 'merge':
      return [entry.subject, entry.into];
    case 'split':
      return entry.members;
    case 'removal':
    case 'role-removal':
    case 'detail-removal':
      return [entry.subject, ...entry.members];
    default:
      return 'subject' in entry ? [entry.subject] : subjectsOf(entry);
  }
}

function missingFieldOf(entry: Entry): string | undefined {
  if (entry.type === 'action' && VERBS[entry.verb].needsTarget && !entry.target) return 'target';
  if (entry.type !== 'event' || !['speech', 'vote'].includes(entry.kind)) return undefined;
  if (!entry.topic) return 'topic';
  return entry.kind === 'speech' && !(entry.stance && entry.parts[0])
    ? 'speaker or stance'
    : undefined;
}

/** Follows a ledger's entries in order, and finds one that leans on what is not there. */
export class References {
  private readonly subjects = new Set<string>();
  private readonly entries = new Map<string, Entry>();
  /** Where the latest revision ended, before which a later one cannot reach. */
  private revisedUpTo = 0;
  private count = 0;
  private readonly paired = new Set<string>();

  flawOf(entry: Entry): string | undefined {
    const knowers = ('knownTo' in entry && entry.knownTo) || [];
    const unknown = [...subjectsNeededBy(entry), ...knowers].find(
      (key) => key != null && !this.subjects.has(key),
    );
    if (unknown) return `It names the subject ${unknown}, which no earlier line makes.`;
    const missing = missingFieldOf(entry);
    if (missing) return `It has no ${missing}.`;
    const target = targetOf(entry);
    if (target !== undefined && !this.canCorrect(entry, target))
      return `It corrects ${target}, which no earlier line tells.`;
    if (entry.type === 'subject' && entry.names.length === 0 && !this.subjects.has(entry.key))
      return 'It makes a subject that has no name.';
    if (entry.type === 'split' && this.subjects.has(entry.subject))
      return `The key ${entry.subject} is used twice.`;
    if (entry.type === 'revision' && entry.count > this.count - this.revisedUpTo)
      return 'It takes in lines that cannot be its own.';
    if (isFact(entry) || isCorrection(entry)) {
      if (this.entries.has(entry.id)) return `The id ${entry.id} is used twice.`;
      this.entries.set(entry.id, entry);
    }
    this.note(entry);
    return undefined;
  }

  /** A fork's settings come before its cast, so these are checked at the end. */
  flawOfSettings(): string | undefined {
    const unknown = [...this.paired].find((key) => !this.subjects.has(key));
    return unknown && `The settings name the subject ${unknown}, which no line makes.`;
  }

  private canCorrect({ type }: Entry, target: string): boolean {
    const told = this.entries.get(target);
    return type === 'amendment' ? told?.type === 'interaction' : !!told && isFact(told);
  }

  private note(entry: Entry): void {
    this.count += 1;
    if (entry.type === 'revision') this.revisedUpTo = this.count;
    if (entry.type === 'subject') this.subjects.add(entry.key);
    if (entry.type === 'split') this.subjects.add(entry.subject);
    if (entry.type !== 'settings') return;
    for (const key of Object.keys(entry.change.pairHalfLives ?? {}).flatMap(keysOfPair))
      this.paired.add(key);
  }
}
