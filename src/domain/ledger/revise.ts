import type { Map as PersistentMap } from 'immutable';
import { replaced } from '../../platform/collections.js';
import type { Steps } from '../../platform/steps.js';
import { amended } from './apply-corrections.js';
import type { AmendmentEntry, RetractionEntry } from './correction-entries.js';
import type { StoryEvent } from './events/story-event.js';
import { extend, type Extent, reachesAsFar } from './extent.js';
import { GrowingList } from './growing-list.js';
import { extendedBy } from './index-entries.js';
import { type Ledger, type Searchable, searchableById } from './ledger.js';
import { type Action, type Interaction, place } from './records.js';

/** An interaction, action or event that stands. */
export type Told = Interaction | Action | StoryEvent;

/** By record: what takes its place, or undefined where it is retracted. */
type Changes<Record> = ReadonlyMap<Record, Record | undefined>;

export function toldById(ledger: Ledger, id: string): Told | undefined {
  return searchableById(ledger, id) ?? ledger.actions.find((action) => action.id === id);
}

function changesOf(
  ledger: Ledger,
  corrections: readonly (AmendmentEntry | RetractionEntry)[],
): Changes<Told> {
  const changes = new Map<Told, Told | undefined>();
  for (const correction of corrections) {
    const old = toldById(ledger, correction.target)!;
    const current = changes.has(old) ? changes.get(old) : old;
    changes.set(
      old,
      current && correction.type === 'amendment'
        ? place(amended(current, correction), old.arrival, ledger.calendar, ledger.chapters)
        : undefined,
    );
  }
  return changes;
}

function ofType<Type extends Told['type']>(changes: Changes<Told>, type: Type) {
  return new Map([...changes].filter(([old]) => old.type === type)) as unknown as Changes<
    Extract<Told, { type: Type }>
  >;
}

function rekeyed<Record extends Told>(
  byId: PersistentMap<string, Record>,
  changes: Changes<Record>,
) {
  return [...changes].reduce(
    (map, [{ id }, current]) => (current ? map.set(id, current) : map.delete(id)),
    byId,
  );
}

/** Most often another record reaches just as far as one that went, and the story as far as it did. */
function* extentAfter(ledger: Ledger, changes: Changes<Told>): Steps<Extent> {
  const { extent, fixedExtent, interactions, events, actions } = ledger;
  const added = [...changes.values()].filter((current) => current !== undefined);
  const hasTwin = (old: Told) =>
    [added, interactions, events, actions].some((records) =>
      records.some((record: Told) => reachesAsFar(record, old)),
    );
  return [...changes.keys()].every(hasTwin)
    ? extend(extent, [], added)
    : yield* extendedBy(fixedExtent, ([] as Told[]).concat(interactions.all, events, actions));
}

/** Applies corrections to the records that they name, and to no other pair. */
export function* revise(
  ledger: Ledger,
  corrections: readonly (AmendmentEntry | RetractionEntry)[],
): Steps<Ledger> {
  const changes = changesOf(ledger, corrections);
  const interactions = ofType(changes, 'interaction');
  const events = ofType(changes, 'event');
  const searchable = new Map<Searchable, Searchable | undefined>([...interactions, ...events]);
  const current = [...interactions.values()].filter((record) => record !== undefined);
  const secrets = ledger.secrets.all
    .filter((secret) => !searchable.has(secret))
    .concat(current.filter(({ knownTo }) => knownTo));
  const revised: Ledger = {
    ...ledger,
    interactions: ledger.interactions.replacing(interactions),
    interactionsById: rekeyed(ledger.interactionsById, interactions),
    pairs: yield* ledger.pairs.without([...interactions.keys()]).with(current),
    actions: replaced(ledger.actions, ofType(changes, 'action')),
    events: replaced(ledger.events, events),
    eventsById: rekeyed(ledger.eventsById, events),
    trails: [...events.keys()].reduce((trails, event) => trails.without(event), ledger.trails),
    searchable: ledger.searchable.replacing(searchable),
    secrets: GrowingList.of(secrets),
  };
  return { ...revised, extent: yield* extentAfter(revised, changes) };
}
