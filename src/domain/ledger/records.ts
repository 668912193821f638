import { type ChapterTexts, recheck } from '../evidence/evidence.js';
import type { Calendar } from '../time.js';
import type { SharingEntry, TieEndEntry } from './correction-entries.js';
import type { ActionEntry, AdvanceEntry, InteractionEntry, Fact } from './entries.js';

/** Where an entry stands in the story's two orders. */
export interface Placement {
  readonly day: number;
  /** The chapter that tells it, and its offset there; Infinity for none, which sorts last. */
  readonly chapterOrder: number;
  readonly offsetOrder: number;
  readonly arrival: number;
  /** The chapter from which a reader sees it. Without one, it shows once it has happened. */
  readonly shownFrom: number | undefined;
}

export type Interaction = InteractionEntry & Placement;
export type Action = ActionEntry & Placement;
export type Sharing = SharingEntry & Placement;
export type TieEnd = TieEndEntry & Placement;

/** An entry between two subjects, placed in time. */
export type PairRecord = Interaction | TieEnd;

export type Timed = Fact | TieEndEntry | SharingEntry | AdvanceEntry;
export type Placed = Timed & Placement;

const compareNumbers = (a: number, b: number) => (a < b ? -1 : a > b ? 1 : 0);

export function inStoryOrder(a: Placement, b: Placement): number {
  return (
    a.day - b.day ||
    compareNumbers(a.chapterOrder, b.chapterOrder) ||
    compareNumbers(a.offsetOrder, b.offsetOrder) ||
    a.arrival - b.arrival
  );
}

export function place<Told extends Timed>(
  entry: Told,
  arrival: number,
  calendar: Calendar,
  chapters: ChapterTexts,
): Told & Placement {
  const evidence =
    'evidence' in entry && entry.evidence ? recheck(entry.evidence, chapters) : undefined;
  const revealedIn = 'revealedIn' in entry ? entry.revealedIn : undefined;
  const chapter = evidence?.chapter ?? entry.at.chapter;
  // A spread would give each record a hidden class of its own, and slow every later read of it.
  return Object.assign({}, entry, evidence && { evidence }, {
    day: calendar.dayOf(entry.at),
    chapterOrder: chapter ?? Infinity,
    offsetOrder: evidence?.start ?? Infinity,
    arrival,
    // A quote found later can stand beyond the given chapter, and must not show before its own.
    shownFrom: revealedIn === undefined ? chapter : Math.max(revealedIn, evidence?.chapter ?? 0),
  });
}
