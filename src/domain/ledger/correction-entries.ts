import type { Origin } from '../provenance.js';
import type { NamedRole } from '../roles.js';
import type { Tie } from '../ties.js';
import type { Moment } from '../time.js';
import type { SubjectKind } from '../vocabulary.js';
import type { Entry, InteractionContent, RevealedName } from './entries.js';
import type { RedraftEntry } from './reading-entries.js';

// Part of the stored format, like those in entries.ts.

/** An entry that can be listed and undone. */
interface Correcting {
  readonly id: string;
  readonly recordedAt: number;
  readonly reason?: string;
  /** Absent for the user's own. */
  readonly origin?: Origin;
}

export interface AmendmentEntry extends Correcting {
  readonly type: 'amendment';
  readonly target: string;
  /** Null removes a field. */
  readonly changes: {
    readonly [Field in keyof InteractionContent]?: InteractionContent[Field] | null;
  };
}

export interface RetractionEntry extends Correcting {
  readonly type: 'retraction';
  /** The id of an interaction, or of any other entry that tells what happened. */
  readonly target: string;
}

export interface TieEndEntry extends Correcting {
  readonly type: 'tie-end';
  readonly source: string;
  readonly target: string;
  readonly tie: Tie;
  readonly at: Moment;
  readonly revealedIn?: number;
}

/** More characters learn of a secret. */
export interface SharingEntry extends Correcting {
  readonly type: 'sharing';
  /** The id of an interaction or an event. */
  readonly target: string;
  readonly knownTo: readonly string[];
  readonly at: Moment;
  readonly revealedIn?: number;
}

export interface KindChangeEntry extends Correcting {
  readonly type: 'kind-change';
  readonly subject: string;
  readonly kind: SubjectKind;
}

/** From its chapter on, `subject` reads as `into`. Entries keep the keys they were written with. */
export interface MergeEntry extends Correcting {
  readonly type: 'merge';
  readonly subject: string;
  readonly into: string;
  readonly revealedIn: number;
}

export interface RenameEntry extends Correcting, RevealedName {
  readonly type: 'rename';
  readonly subject: string;
}

/** Withdraws a subject, those merged into it, and every entry that names one of them. */
export interface RemovalEntry extends Correcting {
  readonly type: 'removal';
  readonly subject: string;
  readonly members: readonly string[];
}

/** Creates `subject` from some names, interactions and mentions of the character that `members` make up. */
export interface SplitEntry extends Correcting {
  readonly type: 'split';
  readonly subject: string;
  readonly members: readonly string[];
  readonly names: readonly RevealedName[];
  readonly interactions: readonly string[];
  /** By chapter. */
  readonly mentions: Readonly<Record<number, number>>;
}

export interface RoleRemovalEntry extends Correcting {
  readonly type: 'role-removal';
  readonly subject: string;
  readonly members: readonly string[];
  readonly role: NamedRole;
}

/** Takes one thing from the character that `members` make up. */
export interface DetailRemovalEntry extends Correcting {
  readonly type: 'detail-removal';
  readonly subject: string;
  readonly members: readonly string[];
  readonly alias?: string;
  readonly attribute?: string;
  readonly isDescription?: boolean;
}

export const REVISION_KINDS = ['draft', 'replace', 'insert', 'append', 'delete', 'book'] as const;

/** Ends the entries by which the text was changed, so that they can be undone as one. */
export interface RevisionEntry extends Correcting {
  readonly type: 'revision';
  readonly kind: (typeof REVISION_KINDS)[number];
  readonly chapter?: number;
  /** The title of the chapter or book, or the draft's file name. */
  readonly title: string;
  /** How many entries before this one belong to it. */
  readonly count: number;
  /** A model's reading follows it, and belongs to it too. */
  readonly awaitsModel?: boolean;
  /** What takes later entries back to the old chapter numbers. */
  readonly back: Pick<RedraftEntry, 'moves' | 'dropped'>;
}

export type CorrectionEntry =
  | DetailRemovalEntry
  | RevisionEntry
  | RoleRemovalEntry
  | AmendmentEntry
  | RetractionEntry
  | TieEndEntry
  | SharingEntry
  | KindChangeEntry
  | MergeEntry
  | RenameEntry
  | RemovalEntry
  | SplitEntry;

const CORRECTION_TYPES = new Set<Entry['type']>([
  'amendment',
  'retraction',
  'tie-end',
  'sharing',
  'kind-change',
  'merge',
  'rename',
  'removal',
  'split',
  'role-removal',
  'detail-removal',
  'revision',
]);

export function isCorrection(entry: Entry): entry is CorrectionEntry {
  return CORRECTION_TYPES.has(entry.type);
}

/** The id of the entry that this one amends, retracts, anchors or shares. */
export function targetOf(entry: Entry): string | undefined {
  switch (entry.type) {
    case 'amendment':
    case 'retraction':
    case 'anchor':
    case 'sharing':
      return entry.target;
    default:
      return undefined;
  }
}
