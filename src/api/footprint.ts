import { isDeepStrictEqual } from 'node:util';
import { getOrMake } from '../platform/collections.js';
import type { Ledger } from '../domain/ledger/ledger.js';
import type { Ledgers } from '../stories/ledgers.js';

/** Each story that an answer was made from, and how far it had come. */
export type Versions = ReadonlyMap<string, Version>;

type Version = readonly [loading?: symbol, revision?: number];

const versionOf = (ledger: Ledger | undefined): Version => [
  ledger?.loading,
  ledger?.entries.length,
];

/** What one operation has read, which tells for how long its answer holds. */
export class Footprint {
  private readonly reads = new Map<string, Promise<Ledger | undefined>>();
  private readonly seen = new Map<string, Version>();
  private isFleeting = false;

  constructor(private readonly ledgers: Ledgers) {}

  /** Undefined if the answer could change while its stories do not. */
  get versions(): Versions | undefined {
    return this.isFleeting ? undefined : this.seen;
  }

  markFleeting(): void {
    this.isFleeting = true;
  }

  /** The store is asked once, so all of an answer shows one revision. */
  read(story: string): Promise<Ledger | undefined> {
    return getOrMake(this.reads, story, async () => {
      const ledger = await this.ledgers.read(story);
      this.seen.set(story, versionOf(ledger));
      if (ledger?.settings.wallClock) this.markFleeting();
      return ledger;
    });
  }

  /** False too if the store fails, which whoever reads the story next is told. */
  async finds(versions: Versions): Promise<boolean> {
    await Promise.allSettled([...versions.keys()].map((story) => this.read(story)));
    return [...versions].every(([story, version]) =>
      isDeepStrictEqual(this.seen.get(story), version),
    );
  }
}
