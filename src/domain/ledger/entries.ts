import type { Dimension } from '../dimensions.js';
import type { Stance } from '../event-kinds.js';
import type { Evidence } from '../evidence/evidence.js';
import type { Basis, Origin } from '../provenance.js';
import type { NamedRole } from '../roles.js';
import type { SettingsChange } from '../settings.js';
import type { Tie } from '../ties.js';
import type { Moment } from '../time.js';
import type { Verb } from '../verbs.js';
import type { SubjectKind } from '../vocabulary.js';
import type { CorrectionEntry } from './correction-entries.js';
import type {
  AnswerEntry,
  BookEntry,
  ModelReadingEntry,
  PromptTrace,
  RedraftEntry,
  SeriesEntry,
} from './reading-entries.js';

// These shapes are the stored format, as JSON. Add optional fields and new types freely; anything
// else needs a migration in both stores.

export interface RevealedName {
  readonly name: string;
  readonly revealedIn: number;
}

export interface Attribute {
  readonly name: string;
  readonly value: string;
}

export interface RevealedAttribute extends Attribute {
  readonly revealedIn: number;
}

export interface RevealedDescription {
  readonly text: string;
  readonly revealedIn: number;
}

/** Creates a subject, or adds names to one. */
export interface SubjectEntry {
  readonly type: 'subject';
  readonly key: string;
  readonly kind: SubjectKind;
  /** Best first. */
  readonly names: readonly RevealedName[];
  /** Whether they are better than the names that the subject has. */
  readonly leads?: boolean;
  readonly attributes?: readonly RevealedAttribute[];
  /** In the writer's own words. */
  readonly description?: RevealedDescription;
  /** Absent for a subject that was never declared, which shows only with its entries. */
  readonly revealedIn?: number;
}

export interface ChapterEntry {
  readonly type: 'chapter';
  readonly number: number;
  readonly title?: string;
  readonly text: string;
  readonly day?: number;
  /** By subject key. Read it with `timesMentioned`. */
  readonly mentions?: Readonly<Record<string, number>>;
}

export interface ChainLink {
  readonly reason: string;
  readonly evidence: Evidence;
}

/** What an interaction says, and an amendment can change. */
export interface InteractionContent {
  readonly source: string;
  readonly target: string;
  readonly label: string;
  readonly reasoning: string;
  readonly context: string;
  readonly evidence: Evidence;
  readonly at: Moment;
  readonly confidence: number;
  /** Only where it was given; otherwise it follows from the evidence or the moment. */
  readonly revealedIn?: number;
  readonly attitude?: number;
  readonly proximity?: number;
  readonly mutual?: boolean;
  /** Only where it was given; otherwise it follows from the tie. */
  readonly dimension?: Dimension;
  readonly tie?: Tie;
  /** What source is to target in the story's own word, such as "stepmother". */
  readonly tieWord?: string;
  /** With `tie` itself among them, the tie held once and is over. */
  readonly ends?: readonly Tie[];
  readonly basis?: Basis;
  readonly chain?: readonly ChainLink[];
  readonly prompt?: PromptTrace;
  /** What a model's claim waits for before it counts. */
  readonly awaits?: 'EVIDENCE' | 'REVIEW';
  readonly importance?: number;
  readonly emotionalImpact?: number;
  readonly tags?: readonly string[];
  /** The keys of the only characters who know of it. Absent where it is no secret. */
  readonly knownTo?: readonly string[];
}

export interface InteractionEntry extends InteractionContent {
  readonly type: 'interaction';
  readonly id: string;
  readonly origin: Origin;
  /** Subscribers are not told of it. */
  readonly silent?: boolean;
  /** Milliseconds since 1970. */
  readonly recordedAt: number;
}

export interface ActionEntry {
  readonly type: 'action';
  readonly id: string;
  readonly recordedAt: number;
  readonly actor: string;
  readonly verb: Verb;
  readonly target?: string;
  readonly at: Moment;
  readonly location?: string;
  readonly motive?: string;
  readonly planted?: string;
  /** Absent for the user's own. */
  readonly origin?: Origin;
  readonly evidence?: Evidence;
  readonly revealedIn?: number;
}

export interface EventEntry {
  readonly type: 'event';
  readonly id: string;
  /** The caller's own id. */
  readonly givenId?: string;
  readonly recordedAt: number;
  readonly kind: string;
  readonly at: Moment;
  readonly parts: readonly { readonly name: string; readonly keys: readonly string[] }[];
  readonly topic?: string;
  readonly stance?: Stance;
  readonly content?: string;
  readonly reason?: string;
  readonly adjustment?: { readonly dimension: Dimension; readonly change: number };
  readonly decision?: {
    readonly base: Stance;
    readonly influence: number;
    readonly factors: readonly {
      character: string;
      position: Stance;
      strength: number;
      influence: number;
    }[];
  };
  readonly revealedIn?: number;
  readonly importance?: number;
  readonly emotionalImpact?: number;
  readonly tags?: readonly string[];
  readonly knownTo?: readonly string[];
  readonly silent?: boolean;
}

/** Moves the present on. */
export interface AdvanceEntry {
  readonly type: 'advance';
  readonly at: Moment;
}

export interface RolesEntry {
  readonly type: 'roles';
  readonly subject: string;
  /** The primary one first. */
  readonly roles: readonly NamedRole[];
  readonly apparentMotive?: string;
  readonly revealedIn: number;
}

export interface UndoEntry {
  readonly type: 'undo';
  readonly correction: string;
}

/** A quote was found in text that came later. It holds while the interaction still cites `quote`. */
export interface AnchorEntry {
  readonly type: 'anchor';
  /** The id of an interaction or an action. */
  readonly target: string;
  readonly quote: string;
  readonly evidence: Evidence;
}

export interface PurgeEntry {
  readonly type: 'purge';
  readonly target: string;
  /** Of the cached answer that holds the same content. */
  readonly promptHash?: string;
}

/** Holds the place of a purged entry, so that revisions keep their numbers. */
export interface ErasedEntry {
  readonly type: 'erased';
}

export interface SettingsEntry {
  readonly type: 'settings';
  readonly change: SettingsChange;
}

/** What a request with an id wrote, so that a repeat can be answered without writing. */
export interface RequestEntry {
  readonly type: 'request';
  readonly requestId: string;
  readonly bodyDigest: string;
  readonly interactions: readonly string[];
  readonly actions: readonly string[];
}

export type Entry =
  | SubjectEntry
  | ChapterEntry
  | InteractionEntry
  | ActionEntry
  | EventEntry
  | AdvanceEntry
  | RolesEntry
  | CorrectionEntry
  | UndoEntry
  | AnchorEntry
  | PurgeEntry
  | ErasedEntry
  | SettingsEntry
  | RequestEntry
  | RedraftEntry
  | ModelReadingEntry
  | AnswerEntry
  | SeriesEntry
  | BookEntry;

export const ERASED: ErasedEntry = { type: 'erased' };

/** An entry that tells what happened, and can be retracted. */
export type Fact = InteractionEntry | ActionEntry | EventEntry;

export function isFact(entry: Entry): entry is Fact {
  return entry.type === 'interaction' || entry.type === 'action' || entry.type === 'event';
}

/** The keys of those who take part in what an entry tells. */
export function subjectsOf(entry: Entry): readonly string[] {
  if (entry.type === 'event') return entry.parts.flatMap(({ keys }) => keys);
  if (entry.type === 'action')
    return entry.target === undefined ? [entry.actor] : [entry.actor, entry.target];
  return entry.type === 'interaction' || entry.type === 'tie-end'
    ? [entry.source, entry.target]
    : [];
}

/** A key such as "constructor" finds something in every plain object, but never a number. */
export function timesMentioned({ mentions }: Pick<ChapterEntry, 'mentions'>, key: string): number {
  const count = mentions?.[key];
  return typeof count === 'number' ? count : 0;
}

export function entriesOfType<Type extends Entry['type']>(
  entries: readonly Entry[],
  type: Type,
): Extract<Entry, { type: Type }>[] {
  return entries.filter((entry): entry is Extract<Entry, { type: Type }> => entry.type === type);
}
