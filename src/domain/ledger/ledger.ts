import { Map as PersistentMap, Set as PersistentSet } from 'immutable';
import { Caches } from '../../platform/caches.js';
import { digest } from '../../platform/digest.js';
import { MemoryBudget } from '../../platform/memory-budget.js';
import type { Evidence } from '../evidence/evidence.js';
import { DEFAULT_SETTINGS, type Settings } from '../settings.js';
import { Calendar } from '../time.js';
import { Cast } from './cast.js';
import {
  type ChainLink,
  type ChapterEntry,
  type Entry,
  type RequestEntry,
  type RolesEntry,
} from './entries.js';
import { type StoryEvent } from './events/story-event.js';
import { Trails } from './events/trails.js';
import { type Extent, NO_EXTENT } from './extent.js';
import { GrowingList } from './growing-list.js';
import { PairIndex } from './pair-index.js';
import type { BookEntry, ModelReadingEntry, SeriesBook } from './reading-entries.js';
import { type Action, type Interaction, type Sharing } from './records.js';

export type Searchable = Interaction | StoryEvent;

/** A story at one revision: its entries, and indexes of what stands after corrections. Immutable. */
export interface Ledger {
  readonly story: string;
  /** Tells a story from a deleted one that had its id. */
  readonly incarnation: string;
  /** For what holds at this revision alone. */
  readonly caches: Caches;
  /**
   * Shared, with its caches, by the ledgers that grew from one load from the store. Two loads may
   * have different histories, if the store was restored between them.
   */
  readonly load: Caches;
  /** Shared by all the stories of a service. */
  readonly memory: MemoryBudget;
  /** About how much memory it takes. */
  readonly bytes: number;
  /** As stored. Their number is the revision. */
  readonly entries: GrowingList<Entry>;
  /**
   * Shared, with its caches, by ledgers of which the later was made by patching the earlier.
   * Whatever follows a ledger can then look at the new entries alone.
   */
  readonly lineage: Caches;
  readonly settings: Settings;
  readonly calendar: Calendar;
  readonly extent: Extent;
  /** The same without interactions, actions and events, which can be retracted. */
  readonly fixedExtent: Extent;
  readonly book: BookEntry | undefined;
  /** Empty unless a second book was added. */
  readonly series: readonly SeriesBook[];
  readonly cast: Cast;
  /** Those that have text, in order. */
  readonly chapters: ReadonlyMap<number, ChapterEntry>;
  /** In order of arrival. */
  readonly interactions: GrowingList<Interaction>;
  readonly interactionsById: PersistentMap<string, Interaction>;
  readonly pairs: PairIndex;
  readonly actions: readonly Action[];
  readonly events: readonly StoryEvent[];
  readonly eventsById: PersistentMap<string, StoryEvent>;
  /** Those of retracted events too. */
  readonly givenEventIds: PersistentSet<string>;
  readonly trails: Trails;
  /** Interactions, and events that have words. */
  readonly searchable: GrowingList<Searchable>;
  /** The interactions and events that are known only to some. */
  readonly secrets: GrowingList<Searchable>;
  readonly sharings: readonly Sharing[];
  /** A model's claims that do not count yet. */
  readonly waiting: readonly Interaction[];
  /** Pairs with a claim that waits, or waited, for other evidence. By `pairKey`. */
  readonly claimedPairs: ReadonlySet<string>;
  readonly modelReadings: readonly ModelReadingEntry[];
  readonly roles: readonly RolesEntry[];
  readonly requests: PersistentMap<string, RequestEntry>;
}

export function calendarOf(settings: Settings, chapters: Ledger['chapters']): Calendar {
  const ownDays = new Map<number, number>();
  for (const { number, day } of chapters.values()) if (day !== undefined) ownDays.set(number, day);
  return new Calendar(settings.daysPerChapter, settings.epoch, ownDays);
}

export function emptyLedger(
  story: string,
  incarnation: string,
  memory = new MemoryBudget(),
): Ledger {
  return {
    story,
    incarnation,
    caches: new Caches(),
    load: new Caches(),
    memory,
    bytes: 0,
    entries: GrowingList.of(),
    lineage: new Caches(),
    settings: DEFAULT_SETTINGS,
    calendar: calendarOf(DEFAULT_SETTINGS, new Map()),
    extent: NO_EXTENT,
    fixedExtent: NO_EXTENT,
    book: undefined,
    series: [],
    cast: Cast.empty(),
    chapters: new Map(),
    interactions: GrowingList.of(),
    interactionsById: PersistentMap(),
    pairs: PairIndex.EMPTY,
    actions: [],
    events: [],
    eventsById: PersistentMap(),
    givenEventIds: PersistentSet(),
    trails: Trails.EMPTY,
    searchable: GrowingList.of(),
    secrets: GrowingList.of(),
    sharings: [],
    waiting: [],
    claimedPairs: new Set(),
    modelReadings: [],
    roles: [],
    requests: PersistentMap(),
  };
}

/** Everything that quotes the text. */
export function quoting({
  interactions,
  waiting,
  actions,
}: Ledger): { id: string; label: string; evidence: Evidence; chain?: readonly ChainLink[] }[] {
  return [
    ...interactions.all,
    ...waiting,
    ...actions.flatMap(({ id, verb, evidence }) => (evidence ? { id, label: verb, evidence } : [])),
  ];
}

export function searchableById(
  { interactionsById, eventsById }: Ledger,
  id: string,
): Searchable | undefined {
  return interactionsById.get(id) ?? eventsById.get(id);
}

export function modelReadingOf(
  { chapters, modelReadings }: Ledger,
  number: number,
): ModelReadingEntry | undefined {
  const readings = modelReadings.filter(({ revealedIn }) => revealedIn === number);
  const textDigest = readings.length > 0 && digest(chapters.get(number)?.text ?? '');
  return readings.findLast((reading) => reading.textDigest === textDigest);
}
