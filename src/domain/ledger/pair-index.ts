import { Map as PersistentMap } from 'immutable';
import { getOrCreate } from '../../platform/collections.js';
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

  with(records: readonly PairRecord[]): PairIndex {
    if (records.length === 0) return this;
    const changed = new Map<string, Map<string, PairRecord[]>>();
    const changesOf = (key: string) => getOrCreate(changed, key, () => new Map());
    for (const record of records) {
      const { source, target } = record;
      const log = getOrCreate(changesOf(source), target, () => [
        ...this.partnersOf(source).get(target, []),
      ]);
      changesOf(target).set(source, log);
      log.push(record);
    }
    const bySubject = this.bySubject.withMutations((subjects) => {
      for (const [key, logs] of changed) {
        for (const [partner, log] of logs) if (key < partner) log.sort(inStoryOrder);
        subjects.set(key, this.partnersOf(key).merge(logs));
      }
    });
    return new PairIndex(bySubject);
  }
}
