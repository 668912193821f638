import { randomUUID } from 'node:crypto';
import { type Entry, ERASED } from '../../domain/ledger/entries.js';
import { KeyedMutex } from '../../platform/mutex.js';
import {
  type Commit,
  type Decide,
  listed,
  type Listing,
  type ListRequest,
  parseStored,
  type Position,
  type Store,
  storyDamaged,
  type Tail,
  type TailRequest,
} from '../store.js';
import { Database, settled } from './database.js';
import { EmbeddedJobs } from './embedded-jobs.js';
import { EmbeddedVectors } from './embedded-vectors.js';

/** SQLite is synchronous, and reading this many takes about a millisecond. */
const ENTRIES_PER_READ = 200;

/** Everything in one SQLite file, for one process at a time. */
export class EmbeddedStore implements Store {
  readonly kind = 'embedded';
  readonly vectors: EmbeddedVectors;
  readonly jobs: EmbeddedJobs;
  private readonly database: Database;
  private readonly writers = new KeyedMutex();

  /** `:memory:` keeps nothing. */
  constructor(path: string) {
    this.database = Database.open(path);
    this.vectors = new EmbeddedVectors(this.database);
    this.jobs = new EmbeddedJobs(this.database);
  }

  list({ after = '', first, among }: ListRequest): Promise<Listing> {
    const [filter, ...values] = among
      ? ['id IN (SELECT value FROM json_each(?))', JSON.stringify(among)]
      : ['true'];
    return settled(() => ({
      totalCount: this.database.get<{ count: number }>(
        `SELECT count(*) AS count FROM stories WHERE ${filter}`,
        ...values,
      )!.count,
      stories: this.database
        .all<{ id: string; summary: string | null }>(
          `SELECT id, summary FROM stories WHERE ${filter} AND id > ? ORDER BY id LIMIT ?`,
          ...values,
          after,
          first,
        )
        .map(({ id, summary }) => listed(id, summary)),
    }));
  }

  outdated(): Promise<string[]> {
    return settled(() =>
      this.database
        .all<{ id: string }>('SELECT id FROM stories WHERE summary IS NULL')
        .map(({ id }) => id),
    );
  }

  read(requests: readonly TailRequest[]): Promise<(Tail | undefined)[]> {
    return settled(() =>
      requests.map(({ story, known }) => this.tail(story, known, ENTRIES_PER_READ)),
    );
  }

  write(story: string, known: Position | undefined, decide: Decide): Promise<undefined> {
    return this.writers.runExclusive(story, async () => {
      const stored = this.tail(story, known, Infinity);
      const tail = stored ?? { incarnation: randomUUID(), from: 0, entries: [] };
      const commit = await decide(tail, !stored);
      if (commit) this.database.transaction(() => this.apply(story, tail, commit));
      if (commit?.erased.length) this.database.checkpoint();
      return undefined;
    });
  }

  delete(story: string): Promise<boolean> {
    return this.writers.runExclusive(story, async () => {
      const existed = await this.database.change(() => {
        this.database.run('DELETE FROM jobs WHERE story = ?', story);
        return this.database.run('DELETE FROM stories WHERE id = ?', story) > 0;
      });
      this.database.checkpoint();
      return existed;
    });
  }

  ping(): Promise<void> {
    return settled(() => void this.database.get('SELECT 1'));
  }

  close(): Promise<void> {
    return settled(() => this.database.close());
  }

  private tail(story: string, known: Position | undefined, most: number): Tail | undefined {
    const head = this.database.get<Position>(
      'SELECT incarnation, revision FROM stories WHERE id = ?',
      story,
    );
    if (!head) return undefined;
    const from = head.incarnation === known?.incarnation ? known.revision : 0;
    const end = Math.min(head.revision, from + most);
    const rows =
      from === head.revision
        ? []
        : this.database.all<{ body: string }>(
            'SELECT body FROM entries WHERE story = ? AND position >= ? AND position < ? ORDER BY position',
            story,
            from,
            end,
          );
    if (from + rows.length !== end) throw storyDamaged(story);
    return {
      incarnation: head.incarnation,
      from,
      hasMore: end < head.revision,
      entries: rows.map(({ body }) => parseStored<Entry>(story, body)),
    };
  }

  private apply(story: string, tail: Tail, { entries, erased, withdrawn, summary }: Commit): void {
    const { database } = this;
    const first = tail.from + tail.entries.length;
    database.run(
      `INSERT INTO stories (id, incarnation, vector_generation, revision, summary) VALUES (?, ?, ?, ?, ?)
       ON CONFLICT (id) DO UPDATE SET revision = excluded.revision, summary = excluded.summary`,
      story,
      tail.incarnation,
      tail.incarnation,
      first + entries.length,
      JSON.stringify(summary),
    );
    entries.forEach((entry, offset) => {
      database.run(
        'INSERT INTO entries VALUES (?, ?, ?)',
        story,
        first + offset,
        JSON.stringify(entry),
      );
    });
    for (const position of erased) {
      database.run(
        'UPDATE entries SET body = ? WHERE story = ? AND position = ?',
        JSON.stringify(ERASED),
        story,
        position,
      );
    }
    for (const entry of withdrawn) {
      database.run('DELETE FROM vectors WHERE story = ? AND entry = ?', story, entry);
    }
  }
}
