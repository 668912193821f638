import { randomUUID } from 'node:crypto';
import {
  type Decide,
  listed,
  type Listing,
  type ListRequest,
  type Position,
  type Store,
  type Tail,
  type TailRequest,
} from '../store.js';
import {
  commitAtOnce,
  commitLocked,
  fitsOneStatement,
  prepare,
  type Prepared,
  type Receipt,
} from './commit.js';
import { Connection, type Neo4jOptions, type Run } from './connection.js';
import { Neo4jGraph } from './graph/neo4j-graph.js';
import { migrate } from './migrate.js';
import { Neo4jJobs } from './neo4j-jobs.js';
import { Neo4jVectors } from './neo4j-vectors.js';
import { hasCommit, markAfter, readTails } from './pages.js';
import { Scrubber } from './scrubber.js';
import { MAX_ENTRIES_AT_ONCE, stageStory } from './stage-story.js';
import { statement } from './statements.js';

/** Two pages, which the driver unpacks in a few milliseconds. */
const ENTRIES_PER_READ = 1_000;

class NothingToWrite extends Error {}

const nothingAfter = ({ incarnation, revision, mark }: Position): Tail => ({
  incarnation,
  mark,
  from: revision,
  entries: [],
});

export class Neo4jStore implements Store {
  readonly kind = 'neo4j';
  readonly vectors: Neo4jVectors;
  readonly jobs: Neo4jJobs;
  readonly graph: Neo4jGraph;
  private readonly scrubber: Scrubber;

  private constructor(private readonly connection: Connection) {
    this.vectors = new Neo4jVectors(connection);
    this.jobs = new Neo4jJobs(connection);
    this.graph = new Neo4jGraph(connection);
    this.scrubber = new Scrubber(connection);
  }

  static async open(options: Neo4jOptions): Promise<Neo4jStore> {
    const connection = new Connection(options);
    try {
      await connection.open();
      await migrate(connection);
      const store = new Neo4jStore(connection);
      await store.sweepDeleted();
      return store;
    } catch (error) {
      await connection.close();
      throw error;
    }
  }

  async list({ after = '', first, among }: ListRequest): Promise<Listing> {
    const [{ totalCount, stories }] = (await this.connection.read(
      statement(among ? 'list-some-stories' : 'list-stories'),
      { after, first: BigInt(first), among },
    )) as unknown as [{ totalCount: number; stories: [string, string | null][] }];
    return { totalCount, stories: stories.map(([story, summary]) => listed(story, summary)) };
  }

  async outdated(): Promise<string[]> {
    const rows = await this.connection.read<{ id: string }>(statement('list-outdated'));
    return rows.map(({ id }) => id);
  }

  read(requests: readonly TailRequest[]): Promise<(Tail | undefined)[]> {
    return readTails(this.connection.read, requests, ENTRIES_PER_READ);
  }

  async write(
    story: string,
    known: Position | undefined,
    decide: Decide,
  ): Promise<string | undefined> {
    const [fresh, token] = [randomUUID(), randomUUID()];
    let receipt: Receipt | undefined;
    // Most often nobody else has written, so the write is planned before the lock is taken.
    let decided = known && {
      ...known,
      prepared: await prepare(await decide(nothingAfter(known), false)),
    };
    const first = BigInt(known?.revision ?? 0);
    if (decided?.prepared && fitsOneStatement(decided.prepared, first) && !this.connection.isDown) {
      const { prepared, incarnation } = decided;
      receipt = { incarnation, first, token };
      if (await commitAtOnce(this.connection.attempt, story, decided, receipt, prepared))
        return markAfter(prepared.commit, first, token);
    }
    let oversized: Prepared | undefined;
    const attempt = async (run: Run) => {
      const [head] = await run<Position>(statement('lock-story'), { story, fresh });
      const { incarnation, revision } = head!;
      // The connection may have been lost after the commit and before its answer.
      if (receipt && (await hasCommit(run, receipt)))
        return markAfter(decided!.prepared!.commit, receipt.first, token);
      const [tail] =
        revision === 0 ? [nothingAfter(head!)] : await readTails(run, [{ story, known }]);
      const { mark } = tail!;
      if (decided?.incarnation !== incarnation || decided.mark !== mark)
        decided = {
          incarnation,
          revision,
          mark,
          prepared: await prepare(await decide(tail!, incarnation === fresh)),
        };
      const { prepared } = decided;
      if (incarnation === fresh && prepared && prepared.commit.entries.length > MAX_ENTRIES_AT_ONCE)
        oversized = prepared;
      // Only a commit gives a bookmark, which keeps followers from showing less than was just read.
      if (!prepared && incarnation !== fresh) return undefined;
      if (!prepared || oversized) throw new NothingToWrite();
      receipt = { incarnation, first: BigInt(revision), token };
      await commitLocked(run, story, receipt, prepared);
      return markAfter(prepared.commit, receipt.first, token);
    };
    const mark = await this.connection.transaction(attempt).catch((error: unknown) => {
      if (error instanceof NothingToWrite) return undefined;
      throw error;
    });
    if (decided?.prepared?.commit.erased.length) this.scrubber.schedule();
    if (!oversized) return mark;
    return (await this.stage(story, fresh, oversized))
      ? markAfter(oversized.commit, 0n, null)
      : this.write(story, known, decide);
  }

  async delete(story: string): Promise<boolean> {
    const deleted = await this.connection.run(statement('delete-story'), { story });
    await this.sweepDeleted();
    if (deleted.length > 0) this.scrubber.schedule();
    return deleted.length > 0;
  }

  ping(): Promise<void> {
    return this.connection.ping();
  }

  async close(): Promise<void> {
    await this.scrubber.idle();
    await this.connection.close();
  }

  private async stage(story: string, incarnation: string, prepared: Prepared): Promise<boolean> {
    try {
      return await stageStory(this.connection, story, incarnation, prepared);
    } finally {
      // Should this fail too, a later sweep finds what is left.
      await this.sweepDeleted(incarnation).catch(() => undefined);
    }
  }

  /** A large story does not fit one transaction, so it goes in batches, which a restart resumes. */
  private async sweepDeleted(staged: string | null = null): Promise<void> {
    const { run } = this.connection;
    await run(statement('abandon-staged'), { incarnation: staged });
    for (const { incarnation } of await run<{ incarnation: string }>(statement('list-deleted'))) {
      while ((await run(statement('sweep-deleted'), { incarnation })).length > 0);
    }
  }
}
