import { StoryGraphError } from '../../domain/errors.js';
import type { SubjectKind } from '../../domain/vocabulary.js';

/** Only JSON has lists. */
export type Cell = string | readonly string[];

export interface Row {
  /** Where it starts in its file, from 1. */
  readonly line: number;
  /** The filled ones, by their heading as it was written. */
  readonly cells: readonly (readonly [heading: string, cell: Cell])[];
  /** Why it could not be split into cells. */
  readonly flaw?: string;
}

/** What CSV and JSON are both read into. */
export interface Table {
  readonly holds: 'interactions' | 'subjects';
  /** Of subjects that do not give their own. */
  readonly kind?: SubjectKind;
  /** For a graph that says so once for all its edges. */
  readonly isUndirected?: boolean;
  readonly separator?: string;
  readonly rows: readonly Row[];
}

export const unreadable = (filename: string, line: number | undefined, reason: string) =>
  new StoryGraphError('INVALID_INPUT', `${filename}${line ? `:${line}` : ''}: ${reason}`);
