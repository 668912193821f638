import { chunksOf } from '../../domain/collections.js';
import { StoryGraphError } from '../../domain/errors.js';
import { type Entry, ERASED } from '../../domain/ledger/entries.js';
import type { Commit, Position, Tail, TailRequest } from '../store.js';
import { type Run, statement } from './connection.js';

/** The ledger is kept as pages of JSON, which load and write many times faster than a node each. */
const ENTRIES_PER_PAGE = 500;
const READ_ATTEMPTS = 5;

export async function readTails(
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
    if (!partial) {
      const byStory = new Map(tails.map((tail) => [tail.story, tail]));
      return requests.map(({ story }) => byStory.get(story));
    }
    if (attempt === READ_ATTEMPTS) {
      throw new StoryGraphError(
        'STORE_UNAVAILABLE',
        `Part of the ledger of "${partial.story}" cannot be read. If that lasts, restore its StoryGraphPage nodes from a backup.`,
      );
    }
  }
}

export async function erase(run: Run, incarnation: string, position: number): Promise<void> {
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

export function pagesOf(commit: Commit, first: bigint) {
  return [...chunksOf(commit.entries, ENTRIES_PER_PAGE)].map((entries, index) => ({
    first: first + BigInt(index * ENTRIES_PER_PAGE),
    body: JSON.stringify(entries),
  }));
}
