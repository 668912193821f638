import { setTimeout as sleep } from 'node:timers/promises';
import type { TadaDocumentNode } from 'gql.tada';
import { DataFolder, ownerOf } from '../../app/data-folder.js';
import { folderToOwn } from '../../app/options.js';
import type { Runtime } from '../../app/runtime.js';
import { StoryGraphError } from '../../domain/errors.js';
import { ask, type Send, sendInProcess, sendOverHttp, Unreachable } from '../operations/send.js';
import type { CommonOptions } from './common-options.js';
import { interruption, markInterrupted, untilAborted } from './interruption.js';
import { endProgress } from './progress.js';
import { runtimeOptionsOf } from './runtime-options.js';

interface Link {
  readonly send: Send;
  /** The folder or address, for people. */
  readonly location: string;
  readonly runtime?: Runtime;
  /** Whether it leads to a folder's owner, which may be a command that is about to end. */
  readonly isBorrowed?: boolean;
}

const RETRY_MS = 200;
const RECONNECTS = 25;

async function connect(options: CommonOptions, signal: AbortSignal): Promise<Link> {
  if (options.url)
    return {
      send: sendOverHttp(options.url, process.env.STORYGRAPH_KEY?.trim()),
      location: options.url,
    };
  const runtimeOptions = runtimeOptionsOf(options);
  const path = folderToOwn(runtimeOptions);
  for (;;) {
    const folder = path === undefined ? undefined : DataFolder.claim(path);
    if (folder || path === undefined) {
      const { Runtime } = await import('../../app/runtime.js');
      const runtime = await Runtime.start(runtimeOptions, folder);
      if (folder) await runtime.listen('127.0.0.1', 0);
      return { send: sendInProcess(runtime.app), location: runtime.opened.location, runtime };
    }
    const owner = ownerOf(path);
    if (owner && owner.store !== (options.store ?? owner.store)) {
      throw new StoryGraphError(
        'STORE_UNAVAILABLE',
        `Process ${owner.pid} is using ${path} with the ${owner.store} store. Stop it, or choose another folder with --data.`,
      );
    }
    if (owner)
      return { send: sendOverHttp(owner.url, owner.key), location: path, isBorrowed: true };
    await sleep(RETRY_MS, undefined, { signal });
  }
}

/** A command's way to the API: a given URL, the process that owns the data folder, or its own. */
export class Session {
  private constructor(
    private link: Link,
    private readonly options: CommonOptions,
    readonly signal: AbortSignal,
  ) {}

  /** An interruption ends `work` at its next pause, and closes everything in order. */
  static async run(
    options: CommonOptions,
    work: (session: Session) => Promise<void>,
  ): Promise<void> {
    const signal = interruption();
    let session: Session | undefined;
    try {
      session = new Session(await connect(options, signal), options, signal);
      await work(session);
      // A job that this process runs would otherwise wait for the next one to start.
      await Promise.race([session.link.runtime?.service.jobs.idle(), untilAborted(signal)]);
    } catch (error) {
      if (!signal.aborted) throw error;
      markInterrupted();
    } finally {
      endProgress();
      await session?.link.runtime?.close();
    }
  }

  get location(): string {
    return this.link.location;
  }

  readonly send: Send = async (operation) => {
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.link.send(operation);
      } catch (error) {
        const isRepeatable =
          error instanceof Unreachable &&
          (!error.wasDelivered || !/\bmutation\b/.test(operation.query));
        if (!isRepeatable || !this.link.isBorrowed || attempt === RECONNECTS) throw error;
        await this.pause();
        this.link = await connect(this.options, this.signal);
      }
    }
  };

  ask<Data, Variables extends object>(
    operation: TadaDocumentNode<Data, Variables>,
    variables: NoInfer<Variables>,
  ): Promise<Data> {
    return ask(this.send, operation, variables);
  }

  pause(): Promise<void> {
    return sleep(RETRY_MS, undefined, { signal: this.signal });
  }
}
