import { setTimeout as sleep } from 'node:timers/promises';
import { type Connection } from './connection.js';
import { statement } from './statements.js';

/** Neo4j hands out a freed record again only once older transactions are known to have ended. */
const REUSE_MS = 2_500;
/** Whole records of 120 bytes, since a shorter text leaves the end of a record as it was. */
const FILLER = '~'.repeat(1_200);
const FILLERS = 4_000n;

/**
 * Neo4j marks erased text as free, and leaves it in its files until the room is used again. So the
 * room is used: a few megabytes of filler are written and deleted. Cypher cannot aim them, or reach
 * the transaction log.
 */
export class Scrubber {
  private done: Promise<void> = Promise.resolve();
  private dueAt: number | undefined;

  constructor(private readonly connection: Connection) {}

  /** Erasures that come close together share one scrubbing. */
  schedule(): void {
    const isWaiting = this.dueAt !== undefined;
    this.dueAt = Date.now() + REUSE_MS;
    // The erasure itself stands, whatever becomes of this.
    if (!isWaiting) this.done = this.done.then(() => this.scrub()).catch(() => undefined);
  }

  idle(): Promise<void> {
    return this.done;
  }

  private async scrub(): Promise<void> {
    while (Date.now() < this.dueAt!) await sleep(this.dueAt! - Date.now());
    this.dueAt = undefined;
    await this.connection.run(statement('write-filler'), { text: FILLER, count: FILLERS });
    await this.connection.run(statement('delete-filler'));
  }
}
