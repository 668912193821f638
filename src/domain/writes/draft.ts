import { digest } from '../../platform/digest.js';
import { atOnce, type Steps } from '../../platform/steps.js';
import { type ErrorCode, StoryGraphError } from '../errors.js';
import { appending } from '../ledger/append.js';
import type { CorrectionEntry } from '../ledger/correction-entries.js';
import type { Entry } from '../ledger/entries.js';
import { type Ledger } from '../ledger/ledger.js';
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
  private pending: readonly Entry[] = [];
  private readonly lastChecks: (() => void)[] = [];
  private idsIssued = 0;

  constructor(
    readonly base: Ledger,
    readonly now: number,
  ) {
    this.current = base;
  }

  /** The story with what has been added so far. */
  get ledger(): Ledger {
    if (this.pending.length > 0) atOnce(this.takeInPending());
    return this.current;
  }

  get roster(): Roster {
    return Roster.of(this.ledger.cast);
  }

  get view(): StoryView {
    return StoryView.of(this.ledger, undefined, this.now);
  }

  add(entries: readonly Entry[]): void {
    atOnce(this.takeInPending());
    this.pending = entries;
  }

  /** Holds the story to a rule once the write is whole. The rule throws, as for `attempt`. */
  checkAtEnd(path: Path, rule: (ledger: Ledger) => void): void {
    this.lastChecks.push(() => this.attempt(path, () => rule(this.ledger)));
  }

  /** What was added last is taken in here, in steps, since it may derive the whole story anew. */
  *finish(): Steps<Ledger> {
    yield* this.takeInPending();
    for (const check of this.lastChecks.splice(0)) check();
    return this.current;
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

  private *takeInPending(): Steps {
    const { pending } = this;
    this.pending = [];
    this.current = yield* appending(this.current, pending);
  }
}
