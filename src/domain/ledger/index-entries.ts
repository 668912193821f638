import type { Map as PersistentMap } from 'immutable';
import { chunksOf, joined } from '../../platform/collections.js';
import { digest } from '../../platform/digest.js';
import { filtering, type Steps } from '../../platform/steps.js';
import { changeSettings } from '../settings.js';
import { type ChapterEntry, entriesOfType, type Entry } from './entries.js';
import { isSearchable, type StoryEvent, withEffects } from './events/story-event.js';
import { extend, type Extent } from './extent.js';
import { calendarOf, type Ledger, type Searchable } from './ledger.js';
import {
  type Action,
  type Interaction,
  type PairRecord,
  place,
  type Placed,
  type Sharing,
  type Timed,
} from './records.js';

/** Each step copies the chapters, so it had better not be short. */
const RECORDS_PER_EXTENSION = 1_000;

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

function* withKeyed<Item>(
  map: PersistentMap<string, Item>,
  items: readonly Item[],
  keyOf: (item: Item) => string,
): Steps<PersistentMap<string, Item>> {
  if (items.length === 0) return map;
  const growing = map.asMutable();
  for (const item of items) {
    growing.set(keyOf(item), item);
    yield;
  }
  return growing.asImmutable();
}

/** Takes in the entries that have no moment, by which the others are then placed. */
function* withFrame(base: Ledger, entries: readonly Entry[]): Steps<Ledger> {
  if (entries.length === 0) return base;
  const settings = entriesOfType(entries, 'settings').reduce(
    (current, { change }) => changeSettings(current, change),
    base.settings,
  );
  const chapters = withChapters(base.chapters, entries);
  const requests = entriesOfType(entries, 'request');
  return {
    ...base,
    settings,
    chapters,
    calendar: calendarOf(settings, chapters),
    extent: extend(base.extent, entries, []),
    fixedExtent: extend(base.fixedExtent, entries, []),
    book: entriesOfType(entries, 'book').at(-1) ?? base.book,
    series: entriesOfType(entries, 'series').at(-1)?.books ?? base.series,
    cast: base.cast.with(entries),
    modelReadings: joined(base.modelReadings, entriesOfType(entries, 'model-reading')),
    roles: joined(base.roles, entriesOfType(entries, 'roles')),
    requests: yield* withKeyed(base.requests, requests, ({ requestId }) => requestId),
  };
}

/** Entries placed in time, in the lists that they join. */
class Placings {
  readonly interactions: Interaction[] = [];
  readonly pairRecords: PairRecord[] = [];
  readonly actions: Action[] = [];
  readonly events: StoryEvent[] = [];
  readonly searchable: Searchable[] = [];
  readonly secrets: Searchable[] = [];
  readonly sharings: Sharing[] = [];
  readonly waiting: Interaction[] = [];
  readonly counted: Placed[] = [];
  readonly fixed: Placed[] = [];

  constructor(private readonly ledger: Ledger) {}

  add(entry: Timed, arrival: number): void {
    const { calendar, chapters, settings } = this.ledger;
    const record = place(entry, arrival, calendar, chapters);
    if (record.type === 'interaction' && record.awaits) return void this.waiting.push(record);
    this.counted.push(record);
    if (record.type === 'interaction' || record.type === 'tie-end') this.pairRecords.push(record);
    if (record.type === 'interaction') {
      this.interactions.push(record);
      this.searchable.push(record);
      if (record.knownTo) this.secrets.push(record);
    } else if (record.type === 'event') {
      const event = withEffects(record, settings.eventKinds);
      this.events.push(event);
      if (isSearchable(event)) this.searchable.push(event);
      if (event.knownTo) this.secrets.push(event);
    } else if (record.type === 'action') this.actions.push(record);
    else this.fixed.push(record);
    if (record.type === 'sharing') this.sharings.push(record);
  }
}

export function* extendedBy(extent: Extent, records: readonly Placed[]): Steps<Extent> {
  for (const some of chunksOf(records, RECORDS_PER_EXTENSION)) {
    extent = extend(extent, [], some);
    yield;
  }
  return extent;
}

/** Adds entries, as they stand after corrections, to the ledger's indexes. */
export function* indexEntries(base: Ledger, standing: readonly Entry[]): Steps<Ledger> {
  const untimed = yield* filtering(standing, (entry) => !('at' in entry));
  const framed = yield* withFrame(base, untimed);
  const placed = new Placings(framed);
  for (const [offset, entry] of standing.entries()) {
    if ('at' in entry) placed.add(entry, base.entries.length + offset);
    yield;
  }
  const idOf = ({ id }: Searchable) => id;
  return {
    ...framed,
    extent: yield* extendedBy(framed.extent, placed.counted),
    fixedExtent: yield* extendedBy(framed.fixedExtent, placed.fixed),
    interactions: base.interactions.with(placed.interactions),
    interactionsById: yield* withKeyed(base.interactionsById, placed.interactions, idOf),
    pairs: yield* base.pairs.with(placed.pairRecords),
    actions: joined(base.actions, placed.actions),
    events: joined(base.events, placed.events),
    eventsById: yield* withKeyed(base.eventsById, placed.events, idOf),
    trails: yield* base.trails.with(placed.events),
    searchable: base.searchable.with(placed.searchable),
    secrets: base.secrets.with(placed.secrets),
    sharings: joined(base.sharings, placed.sharings),
    waiting: joined(base.waiting, placed.waiting),
  };
}
