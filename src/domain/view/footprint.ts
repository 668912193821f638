import { isDeepStrictEqual } from 'node:util';
import type { Steps } from '../../platform/steps.js';
import { type Cast } from '../ledger/cast.js';
import { type Entry, isFact, subjectsOf } from '../ledger/entries.js';
import { type Ledger, type Searchable, searchableById } from '../ledger/ledger.js';
import { toldById } from '../ledger/revise.js';
import { pairKey } from '../pair-key.js';
import { Roster } from './roster.js';

/** The part of a story that some entries can have changed. All else is as it was. */
export interface Footprint {
  /** The keys of subjects that may have come, gone or changed. */
  readonly subjects: ReadonlySet<string>;
  /** By `pairKey`. Undefined if any pair may have changed. */
  readonly pairs: ReadonlySet<string> | undefined;
  /** Subjects whose pairs may all have changed. */
  readonly hubs: ReadonlySet<string>;
  /** The ids of interactions, actions and events. */
  readonly told: ReadonlySet<string>;
}

const ratesOf = ({ settings: { decays, halfLives, pairHalfLives } }: Ledger) => [
  decays,
  halfLives,
  pairHalfLives,
];

/** Whether its entries read otherwise at some chapter: as another's, by another name or of another kind. */
function isRecast(before: Cast, after: Cast, key: string): boolean {
  if (!before.subjects.has(key)) return false;
  const { members } = Roster.of(after).subject(key);
  const revelations = [before, after]
    .flatMap((cast) => members.flatMap((member) => cast.subjects.get(member)?.names ?? []))
    .map(({ revealedIn }) => revealedIn)
    .concat(
      after.merges
        .filter(({ subject }) => members.includes(subject))
        .map(({ revealedIn }) => revealedIn),
    );
  return [...new Set([0, ...revelations])].some((chapter) => {
    const [was, is] = [before, after].map((cast) => Roster.of(cast, chapter).subject(key));
    return was!.key !== is!.key || was!.name !== is!.name || was!.kind !== is!.kind;
  });
}

class Tracer implements Footprint {
  readonly subjects = new Set<string>();
  readonly hubs = new Set<string>();
  readonly told = new Set<string>();
  pairs: Set<string> | undefined = new Set();

  constructor(
    private readonly before: Ledger,
    private readonly after: Ledger,
  ) {}

  *trace(entry: Entry): Steps {
    const { before, after } = this;
    if (entry.type === 'amendment' || entry.type === 'retraction') {
      for (const ledger of [before, after]) this.addRecord(toldById(ledger, entry.target));
      for (const { target, knownTo } of before.sharings)
        if (target === entry.target) for (const key of knownTo) this.subjects.add(key);
    } else if (entry.type === 'chapter') {
      for (const key of Object.keys(entry.mentions ?? {})) this.subjects.add(key);
    } else if (entry.type === 'settings') {
      if (!isDeepStrictEqual(ratesOf(before), ratesOf(after))) this.pairs = undefined;
    } else if (entry.type === 'subject') yield* this.addSubject(entry.key);
    else if ('subject' in entry) yield* this.addSubject(entry.subject);
    else this.addRecord(entry);
  }

  private addRecord(entry: Entry | undefined): void {
    if (!entry) return;
    const keys = subjectsOf(entry);
    const knowers = ('knownTo' in entry && entry.knownTo) || [];
    for (const key of [...keys, ...knowers]) this.subjects.add(key);
    if (isFact(entry)) this.told.add(entry.id);
    // A position may change what any later speech does, so a speech or vote reaches beyond its own pairs.
    if (entry.type === 'event' && (entry.topic !== undefined || keys.length > 2))
      for (const key of keys) this.hubs.add(key);
    else if (keys.length === 2) this.pairs?.add(pairKey(keys[0]!, keys[1]!));
  }

  private *addSubject(named: string): Steps {
    const { before, after } = this;
    if (!after.cast.subjects.has(named)) return;
    for (const key of Roster.of(after.cast).subject(named).members) {
      this.subjects.add(key);
      if (!isRecast(before.cast, after.cast, key)) continue;
      for (const log of after.pairs.partnersOf(key).values()) {
        for (const record of log) this.addRecord(record);
        yield;
      }
      for (const action of after.actions)
        if (subjectsOf(action).includes(key)) this.addRecord(action);
      for (const { event } of after.trails.of(key)) {
        this.addRecord(event);
        yield;
      }
    }
  }
}

const footprintCache = () => new WeakMap<Ledger, Footprint>();

/** `after` must have grown from `before`. Undefined if it was derived anew, so that anything may differ. */
export function* footprintOf(before: Ledger, after: Ledger): Steps<Footprint | undefined> {
  if (before.lineage !== after.lineage) return undefined;
  const known = after.caches.of(footprintCache).get(before);
  if (known) return known;
  const tracer = new Tracer(before, after);
  for (const entry of after.entries.from(before.entries.length)) {
    yield* tracer.trace(entry);
    yield;
  }
  // Without the tracer, which would keep every earlier ledger alive.
  const { subjects, pairs, hubs, told } = tracer;
  const footprint = { subjects, pairs, hubs, told };
  after.caches.of(footprintCache).set(before, footprint);
  return footprint;
}

/** The ids of the interactions, actions and events that may differ. */
export function* toldIn(before: Ledger, after: Ledger): Steps<Iterable<string>> {
  const footprint = yield* footprintOf(before, after);
  if (footprint) return footprint.told;
  const ids: string[] = [];
  for (const ledger of [after, before]) {
    for (const { id } of ([] as Searchable[]).concat(ledger.interactions.all, ledger.events)) {
      if (ledger === after || !searchableById(after, id)) ids.push(id);
      yield;
    }
  }
  return ids.concat([...new Set([...after.actions, ...before.actions].map(({ id }) => id))]);
}
