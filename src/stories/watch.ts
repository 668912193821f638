import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { isStoreFault } from '../domain/errors.js';
import type { Ledger } from '../domain/ledger/ledger.js';
import { commonPrefix } from './catch-up.js';
import type { Ledgers } from './ledgers.js';

/** How soon a write through another instance is noticed. */
const POLL_MS = 250;
const OUTAGE_POLL_MS = 1_000;

/** Follows stories by their stored revision, so that only what is committed is ever seen. */
export class Watcher {
  private readonly commits = new EventEmitter().setMaxListeners(0);

  constructor(private readonly ledgers: Ledgers) {
    ledgers.onCommit(({ story }) => this.commits.emit(`commit ${story}`));
  }

  /** Each step from now on. Nothing queues: a slow consumer gets several commits as one step. */
  async follow(
    story: string,
    signal: AbortSignal,
  ): Promise<AsyncGenerator<[before: Ledger, after: Ledger]>> {
    return this.steps(story, await this.ledgers.read(story), signal);
  }

  /** Resolves after a commit to the story through this instance, or after a short while. */
  async pause(story: string, signal: AbortSignal): Promise<void> {
    const waiting = new AbortController();
    const stop = () => waiting.abort();
    const timer = setTimeout(stop, POLL_MS);
    signal.addEventListener('abort', stop);
    await once(this.commits, `commit ${story}`, { signal: waiting.signal }).catch(() => undefined);
    clearTimeout(timer);
    signal.removeEventListener('abort', stop);
  }

  /** Tries until the store is back. Undefined if the signal aborts first. */
  async retryDuringOutage<Value>(
    read: () => Promise<Value>,
    signal: AbortSignal,
  ): Promise<Value | undefined> {
    while (!signal.aborted) {
      try {
        return await read();
      } catch (error) {
        if (!isStoreFault(error)) throw error;
        await sleep(OUTAGE_POLL_MS, undefined, { signal }).catch(() => undefined);
      }
    }
    return undefined;
  }

  private async *steps(
    story: string,
    start: Ledger | undefined,
    signal: AbortSignal,
  ): AsyncGenerator<[Ledger, Ledger]> {
    for (let known = start; !signal.aborted;) {
      const current = await this.retryDuringOutage(() => this.ledgers.read(story), signal);
      const before = current && commonPrefix(current, known);
      known = current;
      if (before && current && current.entries.length > before.entries.length)
        yield [before, current];
      else await this.pause(story, signal);
    }
  }
}
