import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { messageOf, StoryGraphError } from '../domain/errors.js';
import type { StoreKind } from '../store/store.js';

/** How to reach the process that owns a folder. */
export interface Owner {
  readonly pid: number;
  readonly url: string;
  readonly store: StoreKind;
  /** Lets in whoever can read the folder, where the service has API keys. */
  readonly key?: string;
}

const ownerFile = (folder: string) => join(folder, 'owner.json');

/** Undefined while the owner is still starting. */
export function ownerOf(folder: string): Owner | undefined {
  try {
    return JSON.parse(readFileSync(ownerFile(folder), 'utf8')) as Owner;
  } catch {
    return undefined;
  }
}

/** A folder that this process owns. The lock is SQLite's, because the system frees it on any exit. */
export class DataFolder {
  private constructor(
    readonly path: string,
    private readonly lock: DatabaseSyncInstance,
  ) {}

  /** Undefined when another process has it. */
  static claim(path: string): DataFolder | undefined {
    let lock: DatabaseSyncInstance | undefined;
    try {
      mkdirSync(path, { recursive: true });
      lock = new DatabaseSync(join(path, 'lock'));
      lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
      rmSync(ownerFile(path), { force: true });
      return new DataFolder(path, lock);
    } catch (error) {
      lock?.close();
      if (messageOf(error).includes('database is locked')) return undefined;
      throw new StoryGraphError(
        'STORE_UNAVAILABLE',
        `Cannot use ${path} as the data folder: ${messageOf(error)}. Choose another with --data.`,
        { cause: error },
      );
    }
  }

  announce(owner: Omit<Owner, 'pid'>): void {
    const file = ownerFile(this.path);
    writeFileSync(`${file}.new`, JSON.stringify({ pid: process.pid, ...owner }), {
      mode: owner.key ? 0o600 : undefined,
    });
    renameSync(`${file}.new`, file);
  }

  release(): void {
    rmSync(ownerFile(this.path), { force: true });
    this.lock.close();
  }
}
