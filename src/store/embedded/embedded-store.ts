import { randomUUID } from 'node:crypto';
import { type Entry, ERASED } from '../../domain/ledger/entries.js';
import {
  type Commit,
  type Decide,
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

/** Everything in one SQLite file, for one process at a time. */
export class EmbeddedStore implements Store {
  readonly kind = 'embedded';
  readonly vectors: EmbeddedVectors;
  readonly jobs: EmbeddedJobs;
  private readonly database: Database;

  /** `:memory:` keeps nothing. */
  constructor(path: string) {
    this.database = Database.open(path);
    this.vectors = new EmbeddedVectors(this.database);
    this.jobs = new EmbeddedJobs(this.database);
  }

  stories(): Promise<string[]> {
    return settled(() =>
      this.database.all<{ id: string }>('SELECT id FROM stories').map(({ id }) => id),
    );
  }

  read(requests: readonly TailRequest[]): Promise<(Tail | undefined)[]> {
    return settled(() => requests.map(({ story, known }) => this.tail(story, known)));
  }

  write(story: string, known: Position | undefined, decide: Decide): Promise<undefined> {
    return settled(() => {
      const commit = this.database.transaction(() => {
        const stored = this.tail(story, known);
        const tail = stored ?? { incarnation: randomUUID(), from: 0, entries: [] };
        const decided = decide(tail, !stored);
        if (decided) this.apply(story, tail, decided);
        return decided;
      });
      if (commit?.erased.length) this.database.checkpoint();
      return undefined;
    });
  }

  delete(story: string): Promise<boolean> {
    return settled(() => {
      const existed = this.database.transaction(() => {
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

  private tail(story: string, known: Position | undefined): Tail | undefined {
    const head = this.database.get<Position>(
      'SELECT incarnation, revision FROM stories WHERE id = ?',
      story,
    );
    if (!head) return undefined;
    const from = head.incarnation === known?.incarnation ? known.revision : 0;
    const rows =
      from === head.revision
        ? []
        : this.database.all<{ body: string }>(
            'SELECT body FROM entries WHERE story = ? AND position >= ? ORDER BY position',
            story,
            from,
          );
    if (from + rows.length !== head.revision) throw storyDamaged(story);
    return {
      incarnation: head.incarnation,
      from,
      entries: rows.map(({ body }) => parseStored<Entry>(story, body)),
    };
  }

  private apply(story: string, tail: Tail, { entries, erased, withdrawn }: Commit): void {
    const { database } = this;
    const first = tail.from + tail.entries.length;
    database.run(
      `INSERT INTO stories (id, incarnation, vector_generation, revision) VALUES (?, ?, ?, ?)
       ON CONFLICT (id) DO UPDATE SET revision = excluded.revision`,
      story,
      tail.incarnation,
      tail.incarnation,
      first + entries.length,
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
