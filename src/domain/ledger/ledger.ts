import { Map as PersistentMap, Set as PersistentSet } from 'immutable';
import { Caches } from '../../platform/caches.js';
import { digest } from '../../platform/digest.js';
import type { Evidence } from '../evidence/evidence.js';
import { pairKey } from '../pair-key.js';
import { changeSettings, DEFAULT_SETTINGS, type Settings } from '../settings.js';
import { Calendar } from '../time.js';
import { admitClaims } from './admit-claims.js';
import { applyCorrections, erasePurged } from './apply-corrections.js';
import { Cast } from './cast.js';
import {
  type ChainLink,
  type ChapterEntry,
  entriesOfType,
  type Entry,
  type RequestEntry,
  type RolesEntry,
} from './entries.js';
import { isSearchable, type StoryEvent, withEffects } from './events/story-event.js';
import { Trails } from './events/trails.js';
import { extend, type Extent, NO_EXTENT } from './extent.js';
import { GrowingList } from './growing-list.js';
import { PairIndex } from './pair-index.js';
import type { BookEntry, ModelReadingEntry, SeriesBook } from './reading-entries.js';
import { type Action, type Interaction, place, type Sharing } from './records.js';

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
  readonly shared: Caches;
  /** As stored. Their number is the revision. */
  readonly entries: GrowingList<Entry>;
  /**
   * Shared, with its caches, by ledgers of which the later only adds to the earlier. Whatever
   * follows a ledger can then look at the new entries alone.
   */
  readonly lineage: Caches;
  readonly settings: Settings;
  readonly calendar: Calendar;
  readonly extent: Extent;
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
  /** Interactions, and events that have words. A write only adds to its end. */
  readonly searchable: GrowingList<Searchable>;
  /** The interactions and events that are known only to some. */
  readonly secrets: GrowingList<Searchable>;
  readonly sharings: readonly Sharing[];
  /** A model's claims that do not count yet. */
  readonly waiting: readonly Interaction[];
  readonly modelReadings: readonly ModelReadingEntry[];
  readonly roles: readonly RolesEntry[];
  readonly requests: PersistentMap<string, RequestEntry>;
}

function withChapters(chapters: Ledger['chapters'], entries: readonly Entry[]): Ledger['chapters'] {
  const changed = new Map<number, ChapterEntry>();
  for (const entry of entries) {
    if (entry.type === 'chapter') changed.set(entry.number, entry);
    if (entry.type !== 'model-reading' || !entry.mentions) continue;
    const read = changed.get(entry.revealedIn);
    if (read && digest(read.text) === entry.textDigest)
      changed.set(read.number, { ...read, mentions: entry.mentions });
  }
  return changed.size === 0
    ? chapters
    : new Map([...chapters, ...changed].sort(([a], [b]) => a - b));
}

function calendarOf(settings: Settings, chapters: Ledger['chapters']): Calendar {
  const ownDays = new Map<number, number>();
  for (const { number, day } of chapters.values()) if (day !== undefined) ownDays.set(number, day);
  return new Calendar(settings.daysPerChapter, settings.epoch, ownDays);
}

/** `facts` are the new entries after corrections; `entries` is everything stored. */
function index(base: Ledger, facts: readonly Entry[], entries: GrowingList<Entry>): Ledger {
  const settings = entriesOfType(facts, 'settings').reduce(
    (current, { change }) => changeSettings(current, change),
    base.settings,
  );
  const chapters = withChapters(base.chapters, facts);
  const calendar = calendarOf(settings, chapters);
  const placed = facts.flatMap((fact, offset) =>
    'at' in fact ? place(fact, base.entries.length + offset, calendar, chapters) : [],
  );
  const waiting = placed
    .filter((record) => record.type === 'interaction')
    .filter(({ awaits }) => awaits);
  const records = waiting.length === 0 ? placed : placed.filter((record) => !('awaits' in record));
  const events = records
    .filter((record) => record.type === 'event')
    .map((event) => withEffects(event, settings.eventKinds));
  const givenEventIds = entriesOfType(entries.from(base.entries.length), 'event').flatMap(
    ({ givenId }) => givenId ?? [],
  );
  const interactions = records.filter((record) => record.type === 'interaction');
  return {
    story: base.story,
    incarnation: base.incarnation,
    caches: new Caches(),
    load: base.load,
    shared: base.shared,
    lineage: base.lineage,
    entries,
    settings,
    calendar,
    chapters,
    extent: extend(base.extent, facts, records),
    book: entriesOfType(facts, 'book').at(-1) ?? base.book,
    series: entriesOfType(facts, 'series').at(-1)?.books ?? base.series,
    cast: base.cast.with(facts),
    interactions: base.interactions.with(interactions),
    interactionsById: base.interactionsById.merge(
      interactions.map((interaction) => [interaction.id, interaction] as const),
    ),
    pairs: base.pairs.with(
      records.filter((record) => record.type === 'interaction' || record.type === 'tie-end'),
    ),
    actions: base.actions.concat(records.filter((record) => record.type === 'action')),
    events: base.events.concat(events),
    eventsById: base.eventsById.merge(events.map((event) => [event.id, event] as const)),
    givenEventIds: base.givenEventIds.union(givenEventIds),
    trails: base.trails.with(events),
    searchable: base.searchable.with([...interactions, ...events.filter(isSearchable)]),
    secrets: base.secrets.with([...interactions, ...events].filter(({ knownTo }) => knownTo)),
    sharings: base.sharings.concat(records.filter((record) => record.type === 'sharing')),
    waiting: base.waiting.concat(waiting),
    modelReadings: base.modelReadings.concat(entriesOfType(facts, 'model-reading')),
    roles: base.roles.concat(entriesOfType(facts, 'roles')),
    requests: base.requests.merge(
      entriesOfType(facts, 'request').map((request) => [request.requestId, request] as const),
    ),
  };
}

export function emptyLedger(story: string, incarnation: string, shared = new Caches()): Ledger {
  return {
    story,
    incarnation,
    caches: new Caches(),
    load: new Caches(),
    shared,
    entries: GrowingList.of(),
    lineage: new Caches(),
    settings: DEFAULT_SETTINGS,
    calendar: calendarOf(DEFAULT_SETTINGS, new Map()),
    extent: NO_EXTENT,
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
    modelReadings: [],
    roles: [],
    requests: PersistentMap(),
  };
}

function onlyAppends(ledger: Ledger, entry: Entry): boolean {
  switch (entry.type) {
    case 'interaction':
      return (
        entry.awaits !== 'EVIDENCE' &&
        !ledger.waiting.some(
          (claim) => pairKey(claim.source, claim.target) === pairKey(entry.source, entry.target),
        )
      );
    case 'answer':
    case 'action':
    case 'event':
    case 'advance':
    case 'roles':
    case 'tie-end':
    case 'sharing':
    case 'request':
    case 'book':
    case 'series':
    case 'revision':
      return true;
    case 'subject':
      return entry.names.length === 0 || !ledger.cast.subjects.has(entry.key);
    case 'chapter':
      return entry.day === undefined && !ledger.chapters.has(entry.number);
    default:
      return false;
  }
}

/** Additions cost what they add. Anything that changes the past derives the whole story anew. */
export function append(ledger: Ledger, added: readonly Entry[]): Ledger {
  if (added.length === 0) return ledger;
  const entries = ledger.entries.with(added);
  if (added.every((entry) => onlyAppends(ledger, entry))) return index(ledger, added, entries);
  const kept = erasePurged(entries.all);
  return index(
    { ...emptyLedger(ledger.story, ledger.incarnation, ledger.shared), load: ledger.load },
    admitClaims(applyCorrections(kept)),
    GrowingList.of(kept),
  );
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
