import { type JobStore, type Lease, parseJob, type StoredJob, SUSPENDED_MS } from '../job-store.js';
import { type Database, settled } from './database.js';

export class EmbeddedJobs implements JobStore {
  constructor(private readonly database: Database) {
    // Only one process has the file, so whoever held these leases is gone.
    database.run("UPDATE jobs SET leased_until = 0 WHERE status = 'RUNNING'");
  }

  add({ id, story, status, state }: StoredJob, file: Uint8Array): Promise<void> {
    return this.database.change((database) => {
      database.run(
        "DELETE FROM job_files WHERE job IN (SELECT id FROM jobs WHERE status = 'CANCELLED' AND story = ?)",
        story,
      );
      database.run(
        'INSERT INTO jobs (id, story, status, state) VALUES (?, ?, ?, ?)',
        id,
        story,
        status,
        JSON.stringify(state),
      );
      database.run('INSERT INTO job_files VALUES (?, ?)', id, file);
    });
  }

  get(id: string): Promise<StoredJob | undefined> {
    return settled(() => {
      const row = this.database.get<StoredJob<string>>(
        'SELECT id, story, status, state FROM jobs WHERE id = ?',
        id,
      );
      return row && parseJob(row);
    });
  }

  fileOf(id: string): Promise<Uint8Array | undefined> {
    const sql = 'SELECT bytes FROM job_files WHERE job = ?';
    return settled(() => this.database.get<{ bytes: Uint8Array }>(sql, id)?.bytes);
  }

  list(story?: string): Promise<StoredJob[]> {
    const sql = `SELECT id, story, status, state FROM jobs
      WHERE coalesce(story = ?, true) ORDER BY rowid DESC`;
    return settled(() => this.database.all<StoredJob<string>>(sql, story ?? null).map(parseJob));
  }

  countOpen(): Promise<number> {
    const sql = "SELECT count(*) AS count FROM jobs WHERE status IN ('QUEUED', 'RUNNING')";
    return settled(() => this.database.get<{ count: number }>(sql)!.count);
  }

  listOpen(story: string): Promise<StoredJob[]> {
    const sql = `SELECT id, story, status, state FROM jobs
      WHERE story = ? AND status IN ('QUEUED', 'RUNNING') ORDER BY rowid`;
    return settled(() => this.database.all<StoredJob<string>>(sql, story).map(parseJob));
  }

  wake(id: string): Promise<void> {
    const sql = 'UPDATE jobs SET leased_until = 0 WHERE id = ? AND leased_until > ?';
    return this.database.change(
      (database) => void database.run(sql, id, Date.now() + SUSPENDED_MS / 2),
    );
  }

  claim({
    holder,
    milliseconds,
  }: Lease): Promise<{ job: StoredJob; file: Uint8Array } | undefined> {
    return this.database.change((database) => {
      const now = Date.now();
      const row = database.get<StoredJob<string>>(
        `UPDATE jobs SET status = 'RUNNING', holder = ?, leased_until = ?
         WHERE rowid = (SELECT min(rowid) FROM jobs WHERE status IN ('QUEUED', 'RUNNING') AND leased_until <= ?)
         RETURNING id, story, status, state`,
        holder,
        now + milliseconds,
        now,
      );
      if (!row) return undefined;
      const { bytes } = database.get<{ bytes: Uint8Array }>(
        'SELECT bytes FROM job_files WHERE job = ?',
        row.id,
      )!;
      return { job: parseJob(row), file: bytes };
    });
  }

  save({ id, status, state }: StoredJob, { holder, milliseconds }: Lease): Promise<boolean> {
    const { database } = this;
    const update = () => {
      const saved = database.run(
        "UPDATE jobs SET status = ?, state = ?, leased_until = ? WHERE id = ? AND holder = ? AND status = 'RUNNING'",
        status,
        JSON.stringify(state),
        Date.now() + milliseconds,
        id,
        holder,
      );
      if (saved > 0 && status !== 'RUNNING')
        database.run('DELETE FROM job_files WHERE job = ?', id);
      return saved > 0;
    };
    // A job that resumes counts its progress again.
    return settled(() =>
      status === 'RUNNING' ? database.unsyncedTransaction(update) : database.transaction(update),
    );
  }

  cancel(id: string): Promise<void> {
    return this.database.change((database) => {
      database.run(
        "UPDATE jobs SET status = 'CANCELLED' WHERE id = ? AND status IN ('QUEUED', 'RUNNING')",
        id,
      );
    });
  }
}
