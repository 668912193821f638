import { StoryGraphError } from '../domain/errors.js';
import type { Entry } from '../domain/ledger/entries.js';
import type { StorySummary } from '../domain/view/summary.js';
import type { Steps } from '../platform/steps.js';
import type { GraphStore } from './graph-store.js';
import type { JobStore } from './job-store.js';
import type { GraphPart } from './neo4j/graph/shapes.js';
import type { VectorStore } from './vector-store.js';

export type StoreKind = 'embedded' | 'neo4j';

/** How much of a story the caller already has. */
export interface Position {
  readonly incarnation: string;
  readonly revision: number;
  /** Names the commit that ended there. After a restore, one revision can have two histories. */
  readonly mark?: string;
}

export interface TailRequest {
  readonly story: string;
  readonly known?: Position;
}

/** The entries after the first `from`, which is 0 unless the caller's history still stands. */
export interface Tail {
  readonly incarnation: string;
  readonly from: number;
  readonly entries: readonly Entry[];
  /** For the position after them. */
  readonly mark?: string;
  /** A long tail comes in parts, so that reading it holds nobody up. Ask again from the position after this one. */
  readonly hasMore?: boolean;
}

export interface Commit {
  readonly entries: readonly Entry[];
  /** Positions, from 0, of stored entries to overwrite with `ERASED`. */
  readonly erased: readonly number[];
  /** Interactions and events that no longer stand, whose vectors go with them. */
  readonly withdrawn: readonly string[];
  readonly summary: StorySummary;
  /** Only a store that keeps a graph for people to browse asks for this. */
  readonly graph: () => Steps<GraphPart[]>;
}

/** Sees what others have written, and answers with what to add, or undefined to leave no trace. */
export type Decide = (tail: Tail, isNewStory: boolean) => Promise<Commit | undefined>;

export interface ListRequest {
  readonly after?: string;
  readonly first: number;
  /** Default: all. */
  readonly among?: readonly string[];
}

export interface Listed {
  readonly story: string;
  /** Undefined until a story that an earlier version stored is brought up to date. */
  readonly summary: StorySummary | undefined;
}

export interface Listing {
  readonly stories: readonly Listed[];
  readonly totalCount: number;
}

/** Keeps ledgers, vectors and jobs. No rule lives in a store. */
export interface Store {
  readonly kind: StoreKind;
  readonly vectors: VectorStore;
  readonly jobs: JobStore;
  /** Only a store that keeps a graph has this. */
  readonly graph?: GraphStore;
  /** In order of id. */
  list(request: ListRequest): Promise<Listing>;
  /** Stories that an earlier version stored, without a summary or with a graph by other rules. */
  outdated(): Promise<string[]>;
  /** One slot for each request, in order; undefined where there is no such story. Rejects if one is damaged. */
  read(requests: readonly TailRequest[]): Promise<(Tail | undefined)[]>;
  /**
   * Locks the story, creating it if need be, and commits what `decide` returns, whole and durably.
   * `decide` is given the whole tail. It may be asked before the lock and again under it, and its last answer counts.
   * Resolves with the mark of the commit, if the store gave it one.
   */
  write(story: string, known: Position | undefined, decide: Decide): Promise<string | undefined>;
  /** Erases the story with its vectors and jobs. False when there was none. */
  delete(story: string): Promise<boolean>;
  /** Rejects when the store cannot be reached. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

export function storeTooNew(found: number, supported: number): StoryGraphError {
  return new StoryGraphError(
    'STORE_TOO_NEW',
    `The store has format ${found}, and this StoryGraph reads up to ${supported}. It was left untouched; upgrade StoryGraph to open it.`,
  );
}

export function storyDamaged(story: string, cause?: unknown): StoryGraphError {
  return new StoryGraphError(
    'STORY_DAMAGED',
    `Part of the ledger of "${story}" is missing or unreadable. Restore the store from a backup, or delete the story and import an export of it.`,
    { cause },
  );
}

/** For text that the store holds as JSON. */
export function parseStored<Value>(story: string, json: string): Value {
  try {
    return JSON.parse(json) as Value;
  } catch (error) {
    throw storyDamaged(story, error);
  }
}

export function listed(story: string, summary: string | null): Listed {
  return { story, summary: summary === null ? undefined : (JSON.parse(summary) as StorySummary) };
}
