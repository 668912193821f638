import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { type AppOptions, buildApp } from '../api/http/app.js';
import { type ApiKey, KeyRing, newSecret } from '../api/http/keys.js';
import { StoryGraphError } from '../domain/errors.js';
import { createEmbedder } from '../search/embedding/create-embedder.js';
import type { PrivateNeo4j } from '../store/neo4j/private/private-neo4j.js';
import type { Store } from '../store/store.js';
import { budgetOf } from './budget.js';
import type { DataFolder } from './data-folder.js';
import { type RuntimeOptions } from './options.js';
import { Service } from './service.js';

export interface RuntimeAccess extends AppOptions {
  readonly keys?: readonly ApiKey[];
}

type Closer = () => unknown;

interface OpenedStore {
  readonly store: Store;
  /** Where it is, for people. */
  readonly location: string;
  readonly privateNeo4j?: PrivateNeo4j;
}

async function closeAll(closers: Closer[]): Promise<void> {
  const last = closers.pop();
  if (!last) return;
  try {
    await last();
  } finally {
    await closeAll(closers);
  }
}

async function openStore(
  options: RuntimeOptions,
  folder: DataFolder | undefined,
  closers: Closer[],
): Promise<OpenedStore> {
  if (folder && options.store !== 'neo4j') {
    const { EmbeddedStore } = await import('../store/embedded/embedded-store.js');
    return { store: new EmbeddedStore(join(folder.path, 'storygraph.db')), location: folder.path };
  }
  const { Neo4jStore } = await import('../store/neo4j/neo4j-store.js');
  if (!folder)
    return { store: await Neo4jStore.open(options.neo4j!), location: options.neo4j!.uri };
  const { startPrivateNeo4j } = await import('../store/neo4j/private/private-neo4j.js');
  const privateNeo4j = await startPrivateNeo4j({
    home: join(folder.path, 'neo4j'),
    onProgress: options.onProgress,
  });
  closers.push(() => privateNeo4j.stop());
  return { store: await Neo4jStore.open(privateNeo4j), location: folder.path, privateNeo4j };
}

/** A service with its store and its HTTP face, as one process runs them. */
export class Runtime {
  private closing?: Promise<void>;

  private constructor(
    readonly service: Service,
    readonly app: FastifyInstance,
    readonly opened: OpenedStore,
    /** For this machine's own commands, where the service has API keys. */
    readonly ownKey: string | undefined,
    /** Takes effect at once, on open sockets too. */
    readonly replaceKeys: (keys: readonly ApiKey[]) => void,
    private readonly folder: DataFolder | undefined,
    private readonly closers: Closer[],
  ) {}

  /** Takes over the folder, which is `folderToOwn(options)`, and releases it on failure too. */
  static async start(
    options: RuntimeOptions,
    folder: DataFolder | undefined,
    access: RuntimeAccess = {},
  ): Promise<Runtime> {
    const closers: Closer[] = [() => folder?.release()];
    try {
      const memory = budgetOf(options.memory);
      const embedder = createEmbedder(options.embeddings ?? {}, options.log);
      const opened = await openStore(options, folder, closers);
      const service = new Service({
        store: opened.store,
        embedder,
        memory,
        llm: options.llm,
        log: options.log,
      });
      closers.push(() => service.close());
      const own = { name: 'owner', key: newSecret(), canWrite: true };
      const ring = new KeyRing(access.keys && [...access.keys, own]);
      const replaceKeys = (keys: readonly ApiKey[]) => ring.replace([...keys, own]);
      const app = await buildApp(service, { ...access, keys: ring });
      closers.push(() => app.close());
      return new Runtime(
        service,
        app,
        opened,
        access.keys && own.key,
        replaceKeys,
        folder,
        closers,
      );
    } catch (error) {
      await closeAll(closers);
      throw error;
    }
  }

  /** Returns the base URL, and tells later commands on this folder where to go. */
  async listen(host: string, port: number): Promise<string> {
    await this.app.listen({ host, port }).catch((cause: NodeJS.ErrnoException) => {
      const reason =
        cause.code === 'EADDRINUSE'
          ? 'the port is in use. Choose another with --port'
          : cause.message;
      throw new StoryGraphError('INVALID_INPUT', `Cannot listen on ${host}:${port}: ${reason}.`, {
        cause,
      });
    });
    const { address, family, port: bound } = this.app.server.address() as AddressInfo;
    const reachable = ['0.0.0.0', '::'].includes(address)
      ? '127.0.0.1'
      : family === 'IPv6'
        ? `[${address}]`
        : address;
    const url = `http://${reachable}:${bound}`;
    this.folder?.announce({
      url: `${url}/graphql`,
      store: this.service.store.kind,
      key: this.ownKey,
    });
    return url;
  }

  /** Finishes the requests in flight, then closes everything in the reverse of its start. */
  close(): Promise<void> {
    return (this.closing ??= closeAll(this.closers));
  }
}
