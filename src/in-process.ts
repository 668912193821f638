import { DataFolder } from './app/data-folder.js';
import { folderToOwn, type RuntimeOptions } from './app/options.js';
import { Runtime } from './app/runtime.js';
import type { Service } from './app/service.js';
import { askText, sendInProcess } from './clients/operations/send.js';
import { StoryGraphError } from './domain/errors.js';

export type { RuntimeOptions as StoryGraphOptions, Service };

export interface StoryGraph {
  /** For the Fastify plugin. */
  readonly service: Service;
  /**
   * The data of a query or a mutation. Its first error is thrown as a `StoryGraphError`; what a
   * mutation refuses is in its `userErrors`.
   */
  query<Data = Record<string, unknown>>(operation: string, variables?: object): Promise<Data>;
  close(): Promise<void>;
}

/** Starts the service in this process, and takes up the jobs and vectors that an earlier run left. */
export async function openStoryGraph(options: RuntimeOptions = {}): Promise<StoryGraph> {
  const path = folderToOwn(options);
  const folder = path === undefined ? undefined : DataFolder.claim(path);
  if (path !== undefined && !folder) {
    throw new StoryGraphError(
      'STORE_UNAVAILABLE',
      `${path} is in use by another StoryGraph. Close that one, or choose another data folder.`,
    );
  }
  // With no keys of the caller's, only those who can read the folder get in.
  const runtime = await Runtime.start(options, folder, { keys: [] });
  try {
    if (folder) {
      // The commands reach a folder through its owner.
      await runtime.listen('127.0.0.1', 0);
      runtime.app.server.unref();
    }
    await runtime.service.resume();
  } catch (error) {
    await runtime.close();
    throw error;
  }
  const send = sendInProcess(runtime.app, runtime.ownKey);
  return {
    service: runtime.service,
    query: (operation, variables) => askText(send, operation, variables),
    close: () => runtime.close(),
  };
}
