import type { Problem } from '../../domain/writes/draft.js';
import type { InteractionRow } from './interaction-row.js';
import type { SubjectRow } from './subject-row.js';

export interface Place {
  /** Its index in the request. */
  readonly file: number;
  readonly filename: string;
  readonly line: number;
}

export type Placed<T> = T & { readonly place: Place };

/** The rows of some files. Those that could not be read are among the problems. */
export interface Sheet {
  readonly subjects: Placed<SubjectRow>[];
  readonly interactions: Placed<InteractionRow>[];
  readonly problems: Problem[];
  readonly notices: Set<string>;
}

export const emptySheet = (): Sheet => ({
  subjects: [],
  interactions: [],
  problems: [],
  notices: new Set(),
});

export function problemAt(
  { file, filename, line }: Place,
  { code, message }: Pick<Problem, 'code' | 'message'>,
): Problem {
  return { code, message: `${filename}:${line}: ${message}`, path: ['files', file, line] };
}

/** A problem of the plan, as one of the row that caused it. */
export function located(sheet: Sheet, problem: Problem): Problem {
  const [list, index] = problem.path;
  const row =
    list === 'subjects' || list === 'interactions' ? sheet[list][Number(index)] : undefined;
  return row ? problemAt(row.place, problem) : problem;
}
