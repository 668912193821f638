import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { messageOf, StoryGraphError } from '../../../domain/errors.js';
import { ANY_PORTS, configure, LOOPBACK, type Ports, USUAL_PORTS } from './configuration.js';
import { HomeLock } from './home-lock.js';
import { fetchJars } from './jars.js';
import { findJava } from './java.js';
import { ensurePassword } from './password.js';
import { type Installation, launchServer } from './server-process.js';
import { hasTornLog } from './transaction-log.js';
import { unavailable } from './unavailable.js';

interface PrivateNeo4jOptions {
  /** Holds the data, the logs and the password. Created when missing. */
  readonly home: string;
  /** Told of each slow step, in a line fit to print. */
  readonly onProgress?: (message: string) => void;
  /** 7687 and 7474 by default. A busy port is exchanged for a free one. */
  readonly preferredPorts?: Ports;
  /** More lines for `neo4j.conf`. */
  readonly settings?: string;
}

export interface PrivateNeo4j {
  readonly uri: string;
  readonly username: string;
  readonly password: string;
  readonly browserUrl: string;
  /** Resolves when the server has exited. May be called more than once. */
  stop(): Promise<void>;
}

/** Runs Neo4j on loopback, at most as long as this process. Rejects with `STORE_UNAVAILABLE` or `STORE_DAMAGED`. */
export async function startPrivateNeo4j(options: PrivateNeo4jOptions): Promise<PrivateNeo4j> {
  const home = resolve(options.home);
  try {
    const java = await findJava();
    const classPath = await fetchJars(options.onProgress);
    await mkdir(home, { recursive: true, mode: 0o700 });
    return await startLocked({ home, java, classPath }, options);
  } catch (error) {
    if (error instanceof StoryGraphError) throw error;
    throw unavailable(`A private Neo4j could not start in ${home}: ${messageOf(error)}`, error);
  }
}

async function startLocked(
  installation: Installation,
  { onProgress, preferredPorts = USUAL_PORTS, settings }: PrivateNeo4jOptions,
): Promise<PrivateNeo4j> {
  const lock = new HomeLock(installation.home);
  await lock.acquire(() => onProgress?.('Waiting for the previous Neo4j to stop'));
  const stopHeartbeat = lock.keepAlive();
  const release = () => {
    stopHeartbeat();
    lock.release();
  };
  try {
    onProgress?.('Starting Neo4j');
    const server = await startOn(installation, preferredPorts, settings).catch((error: unknown) => {
      // Java takes seconds to bind a port that was free when it was chosen.
      if (!/already in use/i.test(messageOf(error))) throw error;
      return startOn(installation, ANY_PORTS, settings);
    });
    let stopped: Promise<void> | undefined;
    return { ...server, stop: () => (stopped ??= server.stop().then(release)) };
  } catch (error) {
    release();
    throw error;
  }
}

async function startOn(
  installation: Installation,
  preferred: Ports,
  settings?: string,
): Promise<PrivateNeo4j> {
  const { home } = installation;
  const { bolt, http } = await configure(home, preferred, await hasTornLog(home), settings);
  const password = await ensurePassword(installation);
  return {
    uri: `bolt://${LOOPBACK}:${bolt}`,
    username: 'neo4j',
    password,
    browserUrl: `http://${LOOPBACK}:${http}/browser/`,
    stop: await launchServer(installation),
  };
}
