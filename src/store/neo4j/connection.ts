import { setTimeout as sleep } from 'node:timers/promises';
import neo4j, {
  type Driver,
  type ManagedTransaction,
  Neo4jError,
  type Session,
  type SessionMode,
} from 'neo4j-driver';
import { messageOf, StoryGraphError } from '../../domain/errors.js';
import { explain, type Server, unreachable } from './failures.js';

export interface Neo4jOptions {
  readonly uri: string;
  readonly username?: string;
  readonly password?: string;
  /** By default, the user's home database. */
  readonly database?: string;
}

export type Run = <Row = never>(
  cypher: string,
  parameters?: Record<string, unknown>,
) => Promise<Row[]>;

/** A cluster takes up to 23 seconds to notice that its leader is lost, and then elects another. */
const CLUSTER_RETRY_MS = 35_000;
/** A `bolt://` address follows no election, so its caller had better hear of the outage. */
const DIRECT_RETRY_MS = 5_000;
const ANSWER_MS = 5_000;
/** A server that has just started loads its query planner first, which takes long on a busy machine. */
const FIRST_ANSWER_MS = 60_000;
const PING_PAUSE_MS = 1_000;
const SLOW_READ_MS = 10_000;
const LONGEST_READ_MS = 110_000;

function runIn(transaction: ManagedTransaction | Session): Run {
  return async <Row>(cypher: string, parameters = {}) => {
    const { records } = await transaction.run(cypher, parameters);
    return records.map((record) => record.toObject() as Row);
  };
}

/** Whether the promise settled in time. */
async function settlesWithin(milliseconds: number, promise: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<boolean>(
    (resolve) => (timer = setTimeout(resolve, milliseconds, false)),
  );
  const settled = () => true;
  return Promise.race([promise.then(settled, settled), late]).finally(() => clearTimeout(timer));
}

/** The driver, with its failures translated. In a cluster, reads go to followers that have seen all that this instance has. */
export class Connection {
  private readonly driver: Driver;
  private readonly server: Server;
  private readonly retryMs: number;
  /** Undefined at a `bolt://` address, which is one server. */
  private bookmarks: readonly string[] | undefined;
  /** A request whose caller has hung up may outlast the service. */
  private isClosed = false;
  /** When the server was first found not to answer, if it has not answered since. */
  private silentSince: number | undefined;

  constructor({ uri, username = 'neo4j', password, database }: Neo4jOptions) {
    this.server = { address: uri.replace(/\/\/.*@/, '//'), database };
    const isRouted = /^neo4j/i.test(uri.trim());
    this.retryMs = isRouted ? CLUSTER_RETRY_MS : DIRECT_RETRY_MS;
    this.bookmarks = isRouted ? [] : undefined;
    try {
      this.driver = neo4j.driver(uri, password ? neo4j.auth.basic(username, password) : undefined, {
        disableLosslessIntegers: true,
        maxTransactionRetryTime: this.retryMs,
        connectionTimeout: ANSWER_MS,
        telemetryDisabled: true,
      });
    } catch (error) {
      throw new StoryGraphError(
        'INVALID_INPUT',
        `"${this.server.address}" is not a Neo4j address such as bolt://localhost:7687: ${messageOf(error)}`,
      );
    }
  }

  /** Whether the server has not answered for longer than it is worth retrying. */
  get isDown(): boolean {
    return this.silentSince !== undefined && Date.now() - this.silentSince >= this.retryMs;
  }

  /** One statement, as a transaction of its own. */
  readonly run: Run = (cypher, parameters) => this.transaction((run) => run(cypher, parameters));

  /**
   * One statement in one round trip. After a transient fault it gives no rows, and whether it went
   * through is for the caller to find out.
   */
  readonly attempt: Run = <Row>(cypher: string, parameters?: Record<string, unknown>) =>
    this.translating(
      this.once<Row>('WRITE', cypher, parameters).catch((error: unknown) => {
        if (neo4j.isRetryableError(error)) return [];
        throw error;
      }),
    );

  /**
   * A statement that only reads, and has a deadline. It takes one round trip. Should a follower fail
   * it, the leader is asked, with a transaction's retries. A connection that was dropped silently
   * would block for minutes, so a slow read goes to the leader too, provided that it answers at all.
   */
  readonly read: Run = async <Row>(cypher: string, parameters?: Record<string, unknown>) => {
    const fromLeader = () => this.run<Row>(cypher, parameters);
    const first = this.once<Row>('READ', cypher, parameters).catch(fromLeader);
    if (await settlesWithin(SLOW_READ_MS, first)) return first;
    return this.within(LONGEST_READ_MS, Promise.race([first, this.awaitServer().then(fromLeader)]));
  };

  /** `work` is run again after a transient fault. */
  async transaction<T>(work: (run: Run) => Promise<T>): Promise<T> {
    // A story's writes take turns, and must not each wait out the retries of a known outage.
    if (this.isDown) await this.ping();
    return this.translating(
      this.inSession('WRITE', (session) =>
        session.executeWrite((transaction) => work(runIn(transaction))),
      ),
    );
  }

  /** Not retried. It runs a query, since a server whose database has stopped still takes connections. */
  async ping(milliseconds = ANSWER_MS): Promise<void> {
    await this.translating(this.within(milliseconds, this.once('WRITE', 'RETURN 1')));
  }

  /** The first ping. */
  open(): Promise<void> {
    return this.ping(FIRST_ANSWER_MS);
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.driver.close();
  }

  private async awaitServer(): Promise<void> {
    for (;;) {
      try {
        return await this.ping();
      } catch (error) {
        if (this.isDown || this.silentSince === undefined) throw error;
        await sleep(PING_PAUSE_MS);
      }
    }
  }

  private once<Row>(
    mode: SessionMode,
    cypher: string,
    parameters?: Record<string, unknown>,
  ): Promise<Row[]> {
    return this.inSession(mode, (session) => runIn(session)<Row>(cypher, parameters));
  }

  /**
   * The leader has seen everything, so it is sent no bookmarks. Its own then replace them, which
   * also gets rid of those that a restored database would never reach.
   */
  private async inSession<T>(
    mode: SessionMode,
    work: (session: Session) => Promise<T>,
  ): Promise<T> {
    const known = this.bookmarks;
    const session = this.driver.session({
      database: this.server.database,
      defaultAccessMode: mode,
      bookmarks: mode === 'READ' && known ? [...known] : undefined,
      fetchSize: -1,
    });
    try {
      const result = await work(session);
      this.silentSince = undefined;
      const others = this.bookmarks?.filter((bookmark) => !known!.includes(bookmark));
      const own = session.lastBookmarks();
      if (others && own.length > 0) this.bookmarks = [...new Set([...others, ...own])];
      return result;
    } finally {
      await session.close();
    }
  }

  private async within<T>(milliseconds: number, work: Promise<T>): Promise<T> {
    if (await settlesWithin(milliseconds, work)) return work;
    this.silentSince ??= Date.now() - milliseconds;
    throw new StoryGraphError(
      'STORE_TIMEOUT',
      `Neo4j at ${this.server.address} did not answer in time. Try again shortly.`,
    );
  }

  private async translating<T>(work: Promise<T>): Promise<T> {
    const started = Date.now();
    try {
      return await work;
    } catch (error) {
      if (!(error instanceof Neo4jError)) throw error;
      if (this.isClosed) throw unreachable(this.server, error);
      const explained = explain(error, this.server);
      if (explained || !neo4j.isRetryableError(error)) throw explained ?? error;
      this.silentSince ??= started;
      throw unreachable(this.server, error);
    }
  }
}
