import { resolve } from 'node:path';
import type { Log } from '../platform/log.js';
import type { LlmServer } from '../reading/readers/llm/chat.js';
import type { EmbedderOptions } from '../search/embedding/create-embedder.js';
import type { Neo4jOptions } from '../store/neo4j/connection.js';
import type { StoreKind } from '../store/store.js';

export const DEFAULT_DATA_FOLDER = '.storygraph';

export interface RuntimeOptions {
  /** Holds the embedded store and the private Neo4j. */
  readonly data?: string;
  /** Default: Neo4j if `neo4j` names a server, else embedded. */
  readonly store?: StoreKind;
  /** Without it, the Neo4j store starts a private server. */
  readonly neo4j?: Neo4jOptions;
  readonly embeddings?: EmbedderOptions;
  readonly llm?: LlmServer;
  /** In megabytes: what all the stories and caches in memory may take. Default: half of the heap. */
  readonly memory?: number;
  /** Default: warnings and errors go to the console. */
  readonly log?: Log;
  /** Told of each slow step, in a line fit to print. */
  readonly onProgress?: (message: string) => void;
}

export function neo4jFromEnvironment(env = process.env): Neo4jOptions | undefined {
  if (!env.NEO4J_URI) return undefined;
  return {
    uri: env.NEO4J_URI,
    username: env.NEO4J_USERNAME || undefined,
    password: env.NEO4J_PASSWORD || undefined,
    database: env.NEO4J_DATABASE || undefined,
  };
}

/** The folder that a process must own to use these options. A shared Neo4j needs none. */
export function folderToOwn({
  data = DEFAULT_DATA_FOLDER,
  store,
  neo4j,
}: RuntimeOptions): string | undefined {
  return neo4j && store !== 'embedded' ? undefined : resolve(data);
}
