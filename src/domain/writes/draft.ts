import { digest } from '../../platform/digest.js';
import { type ErrorCode, StoryGraphError } from '../errors.js';
import type { CorrectionEntry } from '../ledger/correction-entries.js';
import type { Entry } from '../ledger/entries.js';
import { append, type Ledger } from '../ledger/ledger.js';
import { Roster } from '../view/roster.js';
import { StoryView } from '../view/story-view.js';

export type Path = readonly (string | number)[];

export interface Problem {
  readonly code: ErrorCode;
  readonly message: string;
  readonly path: Path;
}

type Unrecorded<Of = CorrectionEntry> = Of extends unknown ? Omit<Of, 'id' | 'recordedAt'> : never;

export const OWN_KEY = /^[\w.:-]{1,100}$/;
export const GENERATED_KEY = /^[a-z]_[0-9a-f]{16}$/;

/** A write in the making. It is committed whole, and only if it has no problems. */
export class Draft {
  readonly problems: Problem[] = [];
  readonly warnings: Problem[] = [];
  /** The last chapter that the request names, which may not be written yet. */
  foreseenChapter: number | undefined;
  private readonly refusedPaths = new Set<string>();
  private current: Ledger;
  private idsIssued = 0;

  constructor(
    readonly base: Ledger,
    readonly now: number,
  ) {
    this.current = base;
  }

  /** The story with what has been added so far. */
  get ledger(): Ledger {
    return this.current;
  }

  get roster(): Roster {
    return Roster.of(this.current.cast);
  }

  get view(): StoryView {
    return StoryView.of(this.current, undefined, this.now);
  }

  add(entries: readonly Entry[]): void {
    this.current = append(this.current, entries);
  }

  /** Opaque, and the same for the same writes in any store. */
  newId(prefix: string): string {
    return `${prefix}_${digest(`${this.base.story}\n${this.base.entries.length}\n${this.idsIssued++}`)}`;
  }

  /** The fields that every correction has. */
  newCorrection(reason?: string | null): { id: string; recordedAt: number; reason?: string } {
    return { id: this.newId('x'), recordedAt: this.now, ...(reason && { reason }) };
  }

  correct(reason: string | null | undefined, { type, ...details }: Unrecorded): void {
    this.add([{ type, ...this.newCorrection(reason), ...details } as CorrectionEntry]);
  }

  /** A field is refused once, for the first problem found. */
  refuse(path: Path, code: ErrorCode, message: string): undefined {
    if (!this.isRefused(path)) this.problems.push({ path, code, message });
    this.refusedPaths.add(path.join('.'));
  }

  isRefused(path: Path): boolean {
    return this.refusedPaths.size > 0 && this.refusedPaths.has(path.join('.'));
  }

  warn(path: Path, code: ErrorCode, message: string): void {
    this.warnings.push({ path, code, message });
  }

  /** Runs a rule that throws, and notes its error as a problem of the field. */
  attempt<T>(path: Path, rule: () => T): T | undefined {
    if (this.isRefused(path)) return undefined;
    try {
      return rule();
    } catch (error) {
      if (!(error instanceof StoryGraphError)) throw error;
      return this.refuse(path, error.code, error.message);
    }
  }
}
