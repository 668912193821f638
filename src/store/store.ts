import { StoryGraphError } from '../domain/errors.js';
import type { Entry } from '../domain/ledger/entries.js';
import type { GraphChanges, StoredNode } from './graph.js';
import type { JobStore } from './job-store.js';
import type { VectorStore } from './vector-store.js';

export type StoreKind = 'embedded' | 'neo4j';

/** How much of a story the caller already has. */
export interface Position {
  readonly incarnation: string;
  readonly revision: number;
}

export interface TailRequest {
  readonly story: string;
  readonly known?: Position;
}

/** The entries after the first `from`, which is 0 unless the caller's incarnation still stands. */
export interface Tail {
  readonly incarnation: string;
  readonly from: number;
  readonly entries: readonly Entry[];
}

export interface Commit {
  readonly entries: readonly Entry[];
  /** Positions, from 0, of stored entries to overwrite with `ERASED`. */
  readonly erased: readonly number[];
  /** Interactions and events that no longer stand, whose vectors go with them. */
  readonly withdrawn: readonly string[];
  /** Only a store that keeps a graph for people to browse asks for this. */
  readonly graph: () => GraphChanges;
}

/** Sees what others have written, and answers with what to add, or undefined to leave no trace. */
export type Decide = (tail: Tail, isNewStory: boolean) => Commit | undefined;

/** Keeps ledgers, vectors and jobs. No rule lives in a store. */
export interface Store {
  readonly kind: StoreKind;
  readonly vectors: VectorStore;
  readonly jobs: JobStore;
  /** Ids, in no particular order. */
  stories(): Promise<string[]>;
  /** One slot for each request, in order; undefined where there is no such story. */
  read(requests: readonly TailRequest[]): Promise<(Tail | undefined)[]>;
  /**
   * Locks the story, creating it if need be, and commits what `decide` returns, whole and durably.
   * `decide` may be asked before the lock and again under it, and its last answer counts.
   */
  write(story: string, known: Position | undefined, decide: Decide): Promise<void>;
  /** Only a store that keeps a graph has this. It may see a write half done. */
  readGraph?(incarnation: string): Promise<StoredNode[]>;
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
