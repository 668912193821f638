import { type JobStore, type Lease, parseJob, type StoredJob, SUSPENDED_MS } from '../job-store.js';
import { type Connection } from './connection.js';
import { statement } from './statements.js';

const serialise = ({ id, story, status, state }: StoredJob) => ({
  id,
  story,
  status,
  state: JSON.stringify(state),
});

const unsigned = ({ buffer, byteOffset, byteLength }: Int8Array) =>
  new Uint8Array(buffer, byteOffset, byteLength);

export class Neo4jJobs implements JobStore {
  constructor(private readonly connection: Connection) {}

  async add(job: StoredJob, file: Uint8Array): Promise<void> {
    const bytes = new Int8Array(file.buffer, file.byteOffset, file.byteLength);
    await this.connection.run(statement('add-job'), { ...serialise(job), bytes });
  }

  async get(id: string): Promise<StoredJob | undefined> {
    const [row] = await this.connection.read<StoredJob<string>>(statement('read-job'), { id });
    return row && parseJob(row);
  }

  async fileOf(id: string): Promise<Uint8Array | undefined> {
    const [row] = await this.connection.read<{ bytes: Int8Array }>(statement('read-job-file'), {
      id,
    });
    return row && unsigned(row.bytes);
  }

  async list(story?: string): Promise<StoredJob[]> {
    const parameters = { story: story ?? null };
    return (await this.connection.read<StoredJob<string>>(statement('list-jobs'), parameters)).map(
      parseJob,
    );
  }

  async countOpen(): Promise<number> {
    const [row] = await this.connection.read<{ count: number }>(statement('count-open-jobs'));
    return row!.count;
  }

  async listOpen(story: string): Promise<StoredJob[]> {
    const cypher = statement('list-open-jobs');
    return (await this.connection.read<StoredJob<string>>(cypher, { story })).map(parseJob);
  }

  async wake(id: string): Promise<void> {
    await this.connection.run(statement('wake-job'), { id, milliseconds: SUSPENDED_MS / 2 });
  }

  async claim(lease: Lease): Promise<{ job: StoredJob; file: Uint8Array } | undefined> {
    const [row] = await this.connection.run<StoredJob<string> & { bytes: Int8Array }>(
      statement('claim-job'),
      { ...lease },
    );
    if (!row) return undefined;
    const { bytes, ...job } = row;
    return {
      job: parseJob(job),
      file: unsigned(bytes),
    };
  }

  async save(job: StoredJob, lease: Lease): Promise<boolean> {
    return (
      (await this.connection.run(statement('save-job'), { ...serialise(job), ...lease })).length > 0
    );
  }

  async cancel(id: string): Promise<void> {
    await this.connection.run(statement('cancel-job'), { id });
  }
}
