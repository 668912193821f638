import { readFileSync } from 'node:fs';
import neo4j, {
  type Driver,
  type ManagedTransaction,
  Neo4jError,
  type Session,
} from 'neo4j-driver';
import { getOrMake } from '../../domain/collections.js';
import { messageOf, StoryGraphError } from '../../domain/errors.js';
import { packagePath } from '../../package-path.js';

export interface Neo4jOptions {
  readonly uri: string;
  readonly username?: string;
  readonly password?: string;
  readonly database?: string;
}

export type Run = <Row = never>(
  cypher: string,
  parameters?: Record<string, unknown>,
) => Promise<Row[]>;

/** Long enough to ride out a leader election, and short enough for a caller to hear of an outage. */
const RETRY_MS = 5_000;

const statements = new Map<string, string>();

/** The text of `cypher/statements/<name>.cypher`. */
export function statement(name: string): string {
  return getOrMake(statements, name, () =>
    readFileSync(packagePath(`cypher/statements/${name}.cypher`), 'utf8'),
  );
}

function runIn(transaction: ManagedTransaction | Session): Run {
  return async <Row>(cypher: string, parameters = {}) => {
    const { records } = await transaction.run(cypher, parameters);
    return records.map((record) => record.toObject() as Row);
  };
}

/** The driver, with its failures translated. Reads go to the leader too, so instances never disagree. */
export class Connection {
  private readonly driver: Driver;
  private readonly address: string;
  private readonly database: string;
  /** Whether the server could not be reached when it was last tried. */
  isAway = false;

  constructor({ uri, username = 'neo4j', password, database = 'neo4j' }: Neo4jOptions) {
    this.address = uri.replace(/\/\/.*@/, '//');
    this.database = database;
    try {
      this.driver = neo4j.driver(uri, password ? neo4j.auth.basic(username, password) : undefined, {
        disableLosslessIntegers: true,
        maxTransactionRetryTime: RETRY_MS,
        connectionTimeout: RETRY_MS,
        telemetryDisabled: true,
      });
    } catch (error) {
      throw new StoryGraphError(
        'STORE_UNAVAILABLE',
        `"${this.address}" is not a Neo4j address such as bolt://localhost:7687: ${messageOf(error)}`,
      );
    }
  }

  /** One statement, as a transaction of its own. */
  readonly run: Run = (cypher, parameters) => this.transaction((run) => run(cypher, parameters));

  /** One statement in one round trip, with no retry. Its errors are the driver's own. */
  readonly once: Run = async (cypher, parameters) => {
    const session = this.openSession();
    try {
      return await runIn(session)(cypher, parameters);
    } finally {
      await session.close();
    }
  };

  /** A statement that only reads. It takes one round trip, unless it fails and needs a transaction's retries. */
  readonly look: Run = <Row>(cypher: string, parameters?: Record<string, unknown>) =>
    this.once<Row>(cypher, parameters).catch(() => this.run<Row>(cypher, parameters));

  /** `work` is run again after a transient fault. */
  async transaction<T>(work: (run: Run) => Promise<T>): Promise<T> {
    // A story's writes take turns, and must not each wait out the retries of a known outage.
    if (this.isAway) await this.ping();
    const session = this.openSession();
    try {
      return await session.executeWrite((transaction) => work(runIn(transaction)));
    } catch (error) {
      throw this.translate(error);
    } finally {
      await session.close();
    }
  }

  /** Not retried. It runs a query, since a server whose database has stopped still takes connections. */
  async ping(): Promise<void> {
    const session = this.openSession();
    try {
      await session.run('RETURN 1');
      this.isAway = false;
    } catch (error) {
      throw this.translate(error);
    } finally {
      await session.close();
    }
  }

  close(): Promise<void> {
    return this.driver.close();
  }

  private openSession(): Session {
    return this.driver.session({ database: this.database, fetchSize: -1 });
  }

  private translate(error: unknown): unknown {
    if (!(error instanceof Neo4jError)) return error;
    const unavailable = (message: string) =>
      new StoryGraphError('STORE_UNAVAILABLE', `Neo4j at ${this.address} ${message}`, {
        cause: error,
      });
    if (error.code.includes('.Security.'))
      return unavailable('refused the login. Check NEO4J_USERNAME and NEO4J_PASSWORD.');
    if (error.code.endsWith('DatabaseNotFound'))
      return unavailable(`has no database "${this.database}". Check NEO4J_DATABASE.`);
    if (error.code.endsWith('MemoryPoolOutOfMemoryError')) {
      return new StoryGraphError(
        'TOO_LARGE',
        'The write needs more memory than Neo4j allows a transaction. Send it in smaller batches.',
        { cause: error },
      );
    }
    if (/No space left on device/i.test(error.message)) {
      return new StoryGraphError(
        'STORE_FULL',
        `The disk of Neo4j at ${this.address} is full. Free some space, restart Neo4j and try again.`,
        { cause: error },
      );
    }
    if (error.code.includes('.DatabaseError.Transaction.'))
      return unavailable(
        'cannot run transactions, as happens when its disk is full. See its log, restart it and try again.',
      );
    if (!neo4j.isRetryableError(error)) return error;
    this.isAway = true;
    return unavailable('cannot be reached just now. Try again shortly.');
  }
}
