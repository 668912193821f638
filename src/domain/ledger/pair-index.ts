import { Map as PersistentMap } from 'immutable';
import { getOrCreate, joinedInOrder } from '../../platform/collections.js';
import type { Steps } from '../../platform/steps.js';
import { inStoryOrder, type PairRecord } from './records.js';

/** A pair's records in both directions, in story order. A write leaves other pairs' logs as they are. */
export type PairLog = readonly PairRecord[];

const NO_PARTNERS = PersistentMap<string, PairLog>();

export class PairIndex {
  static readonly EMPTY = new PairIndex(PersistentMap());

  private constructor(
    private readonly bySubject: PersistentMap<string, PersistentMap<string, PairLog>>,
  ) {}

  partnersOf(key: string): PersistentMap<string, PairLog> {
    return this.bySubject.get(key, NO_PARTNERS);
  }

  *with(records: readonly PairRecord[]): Steps<PairIndex> {
    if (records.length === 0) return this;
    const added = new Map<string, Map<string, PairRecord[]>>();
    for (const record of records) {
      const { source, target } = record;
      const [first, second] = source < target ? [source, target] : [target, source];
      const ofFirst = getOrCreate(added, first, () => new Map());
      getOrCreate(ofFirst, second, () => []).push(record);
      yield;
    }
    const changed = new Map<string, PersistentMap<string, PairLog>>();
    const logsOf = (key: string) =>
      getOrCreate(changed, key, () => this.partnersOf(key).asMutable());
    for (const [first, ofFirst] of added) {
      for (const [second, own] of ofFirst) {
        const log = joinedInOrder(logsOf(first).get(second, []), own, inStoryOrder);
        logsOf(first).set(second, log);
        logsOf(second).set(first, log);
        yield;
      }
    }
    return new PairIndex(
      this.bySubject.merge([...changed].map(([key, logs]) => [key, logs.asImmutable()] as const)),
    );
  }

  without(records: readonly PairRecord[]): PairIndex {
    let { bySubject } = this;
    for (const record of records) {
      const { source, target } = record;
      const log = bySubject
        .get(source)!
        .get(target)!
        .filter((other) => other !== record);
      for (const [key, partner] of [
        [source, target],
        [target, source],
      ] as const) {
        bySubject = bySubject.update(key, NO_PARTNERS, (logs) =>
          log.length > 0 ? logs.set(partner, log) : logs.delete(partner),
        );
      }
    }
    return new PairIndex(bySubject);
  }
}
