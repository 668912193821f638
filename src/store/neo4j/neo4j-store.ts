import { randomUUID } from 'node:crypto';
import type { Commit, Decide, Position, Store, Tail, TailRequest } from '../store.js';
import { commitAtOnce, commitLocked, fitsOneStatement, type Receipt } from './commit.js';
import { Connection, type Neo4jOptions, type Run } from './connection.js';
import { Neo4jGraph } from './graph/neo4j-graph.js';
import { migrate } from './migrate.js';
import { Neo4jJobs } from './neo4j-jobs.js';
import { Neo4jVectors } from './neo4j-vectors.js';
import { markAfter, pagesOf, readTails } from './pages.js';
import { Scrubber } from './scrubber.js';
import { MAX_ENTRIES_AT_ONCE, stageStory } from './stage-story.js';
import { statement } from './statements.js';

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

  async stories(): Promise<string[]> {
    return (await this.connection.read<{ id: string }>(statement('list-stories'))).map(
      ({ id }) => id,
    );
  }

  read(requests: readonly TailRequest[]): Promise<(Tail | undefined)[]> {
    return readTails(this.connection.read, requests);
  }

  async write(
    story: string,
    known: Position | undefined,
    decide: Decide,
  ): Promise<string | undefined> {
    const [fresh, token] = [randomUUID(), randomUUID()];
    let receipt: Receipt | undefined;
    // Most often nobody else has written, so the write is planned before the lock is taken.
    let decided = known && { ...known, commit: decide(nothingAfter(known), false) };
    if (decided?.commit && fitsOneStatement(decided.commit) && !this.connection.isDown) {
      const { commit, incarnation, revision, mark } = decided;
      receipt = { incarnation, first: BigInt(revision), token };
      const committed = commitAtOnce(this.connection.once, story, receipt, commit, mark);
      // After a fault, the receipt tells whether it went through.
      if (await committed.catch(() => false)) return markAfter(commit, receipt.first, token);
    }
    let oversized: Commit | undefined;
    const attempt = async (run: Run) => {
      const [head] = await run<Position>(statement('lock-story'), { story, fresh });
      const { incarnation, revision } = head!;
      // The connection may have been lost after the commit and before its answer.
      if (receipt && (await run(statement('find-commit'), { ...receipt })).length > 0)
        return markAfter(decided!.commit!, receipt.first, token);
      const [tail] =
        revision === 0 ? [nothingAfter(head!)] : await readTails(run, [{ story, known }]);
      const { mark } = tail!;
      if (decided?.incarnation !== incarnation || decided.mark !== mark)
        decided = { incarnation, revision, mark, commit: decide(tail!, incarnation === fresh) };
      const { commit } = decided;
      if (incarnation === fresh && commit && commit.entries.length > MAX_ENTRIES_AT_ONCE)
        oversized = commit;
      if (!commit || oversized) throw new NothingToWrite();
      receipt = { incarnation, first: BigInt(revision), token };
      await commitLocked(run, story, receipt, commit);
      return markAfter(commit, receipt.first, token);
    };
    const mark = await this.connection.transaction(attempt).catch((error: unknown) => {
      if (error instanceof NothingToWrite) return undefined;
      throw error;
    });
    if (decided?.commit?.erased.length) this.scrubber.schedule();
    if (!oversized) return mark;
    return (await this.stage(story, fresh, oversized))
      ? markAfter(oversized, 0n, null)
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

  private async stage(story: string, incarnation: string, commit: Commit): Promise<boolean> {
    try {
      const pages = pagesOf(commit, 0n);
      return await stageStory(this.connection, { story, incarnation, commit, pages });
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
