import {
  DatabaseSync,
  type DatabaseSyncInstance,
  type StatementSyncInstance,
} from '@photostructure/sqlite';
import { messageOf, StoryGraphError } from '../../domain/errors.js';
import { getOrCreate } from '../../platform/collections.js';
import { storeTooNew } from '../store.js';
import { MIGRATIONS } from './migrations.js';

type Value = string | number | Uint8Array | null;

/** One SQLite file, migrated, with prepared statements kept. */
export class Database {
  private readonly statements = new Map<string, StatementSyncInstance>();

  private constructor(private readonly connection: DatabaseSyncInstance) {}

  static open(path: string): Database {
    let database: Database | undefined;
    try {
      database = new Database(new DatabaseSync(path));
      database.migrate();
      return database;
    } catch (error) {
      database?.connection.close();
      if (error instanceof StoryGraphError) throw error;
      throw new StoryGraphError('STORE_UNAVAILABLE', `Cannot open ${path}: ${messageOf(error)}.`, {
        cause: error,
      });
    }
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.prepare(sql).all(...values) as Row[];
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  /** Returns the number of rows changed. */
  run(sql: string, ...values: Value[]): number {
    return Number(this.prepare(sql).run(...values).changes);
  }

  transaction<T>(work: () => T): T {
    this.run('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.run('COMMIT');
      return result;
    } catch (error) {
      // SQLite has already rolled back after some faults, such as a full disk.
      if (this.connection.isTransaction) this.run('ROLLBACK');
      if (!/disk is full|disk I\/O error/.test(messageOf(error))) throw error;
      throw new StoryGraphError(
        'STORE_FULL',
        `The data folder's disk is full or failing (${messageOf(error)}). Nothing was written. Free some space and try again.`,
        { cause: error },
      );
    }
  }

  /** A transaction whose failure is a rejection. */
  change<T>(work: (database: Database) => T): Promise<T> {
    return settled(() => this.transaction(() => work(this)));
  }

  /** Does not wait for the disk. A power cut may undo it, though never by halves. */
  unsyncedTransaction<T>(work: () => T): T {
    this.connection.exec('PRAGMA synchronous = NORMAL');
    try {
      return this.transaction(work);
    } finally {
      this.connection.exec('PRAGMA synchronous = FULL');
    }
  }

  /** Empties the write-ahead log, which may still hold text that was erased. */
  checkpoint(): void {
    this.connection.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  }

  close(): void {
    if (!this.connection.isOpen) return;
    this.checkpoint();
    this.connection.close();
  }

  private prepare(sql: string): StatementSyncInstance {
    return getOrCreate(this.statements, sql, () => this.connection.prepare(sql));
  }

  private migrate(): void {
    const version = this.get<{ user_version: number }>('PRAGMA user_version')!.user_version;
    if (version > MIGRATIONS.length) throw storeTooNew(version, MIGRATIONS.length);
    this.connection.exec(
      'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON',
    );
    for (const [index, migration] of MIGRATIONS.entries()) {
      if (index < version) continue;
      this.transaction(() =>
        this.connection.exec(`${migration}; PRAGMA user_version = ${index + 1}`),
      );
    }
  }
}

/** SQLite is synchronous, but a store's failures must arrive as rejections. */
export function settled<T>(work: () => T): Promise<T> {
  return new Promise((resolve) => resolve(work()));
}
