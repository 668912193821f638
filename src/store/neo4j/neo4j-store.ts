import { randomUUID } from 'node:crypto';
import { chunksOf } from '../../domain/collections.js';
import { StoryGraphError } from '../../domain/errors.js';
import { type Entry, ERASED } from '../../domain/ledger/entries.js';
import type { StoredNode } from '../graph.js';
import type { Commit, Decide, Position, Store, Tail, TailRequest } from '../store.js';
import { Connection, type Neo4jOptions, type Run, statement } from './connection.js';
import { migrate } from './migrate.js';
import { Neo4jJobs } from './neo4j-jobs.js';
import { Neo4jVectors } from './neo4j-vectors.js';
import { readGraph } from './read-graph.js';
import { MAX_ENTRIES_AT_ONCE, stageStory } from './stage-story.js';
import { writeGraph } from './write-graph.js';

/** The ledger is kept as pages of JSON, which load and write many times faster than a node each. */
const ENTRIES_PER_PAGE = 500;
const READ_ATTEMPTS = 5;

class NothingToWrite extends Error {}

async function readTails(
  run: Run,
  requests: readonly TailRequest[],
): Promise<(Tail | undefined)[]> {
  const wanted = requests.map(({ story, known }) => ({
    story,
    incarnation: known?.incarnation ?? null,
    revision: BigInt(known?.revision ?? 0),
  }));
  // Reads take no locks, and may see a commit's revision a moment before its pages.
  for (let attempt = 1; ; attempt++) {
    const rows = await run<Position & { story: string; from: number; pages: string[] }>(
      statement('read-ledgers'),
      { wanted },
    );
    const tails = rows.map(({ pages, ...row }) => ({
      ...row,
      entries: pages.flatMap((page) => JSON.parse(page) as Entry[]),
    }));
    const partial = tails.find(({ from, entries, revision }) => from + entries.length !== revision);
    if (!partial)
      return requests.map((request) => tails.find(({ story }) => story === request.story));
    if (attempt === READ_ATTEMPTS) {
      throw new StoryGraphError(
        'STORE_UNAVAILABLE',
        `Part of the ledger of "${partial.story}" cannot be read. If that lasts, restore its StoryGraphPage nodes from a backup.`,
      );
    }
  }
}

async function erase(run: Run, incarnation: string, position: number): Promise<void> {
  const [page] = await run<{ first: number; body: string }>(statement('find-page'), {
    incarnation,
    position: BigInt(position),
  });
  const { first, body } = page!;
  const entries = (JSON.parse(body) as Entry[]).with(position - first, ERASED);
  await run(statement('rewrite-page'), {
    incarnation,
    first: BigInt(first),
    body: JSON.stringify(entries),
  });
}

/** Marks a commit's pages, so that a retry can tell whether the commit went through. */
interface Receipt {
  readonly incarnation: string;
  readonly first: bigint;
  readonly token: string;
}

function pagesOf(commit: Commit, first: bigint) {
  return [...chunksOf(commit.entries, ENTRIES_PER_PAGE)].map((entries, index) => ({
    first: first + BigInt(index * ENTRIES_PER_PAGE),
    body: JSON.stringify(entries),
  }));
}

async function apply(run: Run, story: string, receipt: Receipt, commit: Commit): Promise<void> {
  const { incarnation, first, token } = receipt;
  const pages = pagesOf(commit, first);
  const graph = commit.graph();
  await Promise.all([
    run(statement('append-pages'), {
      story,
      incarnation,
      token,
      pages,
      revision: first + BigInt(commit.entries.length),
    }),
    writeGraph(run, incarnation, graph),
  ]);
  for (const position of commit.erased) await erase(run, incarnation, position);
}

export class Neo4jStore implements Store {
  readonly kind = 'neo4j';
  readonly vectors: Neo4jVectors;
  readonly jobs: Neo4jJobs;

  private constructor(private readonly connection: Connection) {
    this.vectors = new Neo4jVectors(connection);
    this.jobs = new Neo4jJobs(connection);
  }

  static async open(options: Neo4jOptions): Promise<Neo4jStore> {
    const connection = new Connection(options);
    try {
      await connection.ping();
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
    return (await this.connection.run<{ id: string }>(statement('list-stories'))).map(
      ({ id }) => id,
    );
  }

  read(requests: readonly TailRequest[]): Promise<(Tail | undefined)[]> {
    return readTails(this.connection.look, requests);
  }

  async write(story: string, known: Position | undefined, decide: Decide): Promise<void> {
    const fresh = randomUUID();
    let receipt: Receipt | undefined;
    let outsize: Commit | undefined;
    const attempt = async (run: Run) => {
      const [head] = await run<Position>(statement('lock-story'), { story, fresh });
      const { incarnation, revision } = head!;
      // The connection may have been lost after the commit and before its answer.
      if (receipt && (await run(statement('find-commit'), { ...receipt })).length > 0) return;
      const isCurrent =
        revision === 0 || (incarnation === known?.incarnation && revision === known.revision);
      const tail = isCurrent
        ? { incarnation, from: revision, entries: [] }
        : (await readTails(run, [{ story, known }]))[0];
      const commit = decide(tail!, incarnation === fresh);
      if (incarnation === fresh && commit && commit.entries.length > MAX_ENTRIES_AT_ONCE)
        outsize = commit;
      if (!commit || outsize) throw new NothingToWrite();
      receipt = { incarnation, first: BigInt(revision), token: randomUUID() };
      await apply(run, story, receipt, commit);
    };
    await this.connection.transaction(attempt).catch((error: unknown) => {
      if (!(error instanceof NothingToWrite)) throw error;
    });
    if (outsize && !(await this.stage(story, fresh, outsize)))
      await this.write(story, known, decide);
  }

  readGraph(incarnation: string): Promise<StoredNode[]> {
    return readGraph(this.connection.run, incarnation);
  }

  async delete(story: string): Promise<boolean> {
    const deleted = await this.connection.run(statement('delete-story'), { story });
    await this.sweepDeleted();
    return deleted.length > 0;
  }

  ping(): Promise<void> {
    return this.connection.ping();
  }

  close(): Promise<void> {
    return this.connection.close();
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
