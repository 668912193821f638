import type { Ledger } from '../domain/ledger/ledger.js';
import { type Caches } from '../platform/caches.js';
import { getOrCreate } from '../platform/collections.js';
import type { Ledgers } from '../stories/ledgers.js';

/** Each story that an answer was made from, and how far it had come. */
export type Versions = ReadonlyMap<string, Version>;

type Version = readonly [load?: Caches, revision?: number];

const versionOf = (ledger: Ledger | undefined): Version => [ledger?.load, ledger?.entries.length];

/** What one operation has read, which tells for how long its answer holds. */
export class ReadSet {
  private readonly reads = new Map<string, Promise<Ledger | undefined>>();
  private readonly seen = new Map<string, Version>();
  private isUncacheable = false;

  constructor(private readonly ledgers: Ledgers) {}

  /** Undefined if the answer could change while its stories do not. */
  get versions(): Versions | undefined {
    return this.isUncacheable ? undefined : this.seen;
  }

  markUncacheable(): void {
    this.isUncacheable = true;
  }

  /** The store is asked once, so all of an answer shows one revision. */
  read(story: string): Promise<Ledger | undefined> {
    return getOrCreate(this.reads, story, async () => {
      const ledger = await this.ledgers.read(story);
      this.seen.set(story, versionOf(ledger));
      if (ledger?.settings.wallClock) this.markUncacheable();
      return ledger;
    });
  }

  /** False too if the store fails, which whoever reads the story next is told. */
  async isCurrent(versions: Versions): Promise<boolean> {
    await Promise.allSettled([...versions.keys()].map((story) => this.read(story)));
    return [...versions].every(([story, version]) =>
      version.every((part, index) => part === this.seen.get(story)?.[index]),
    );
  }
}
