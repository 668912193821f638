import { setTimeout as sleep } from 'node:timers/promises';
import { type Entry, ERASED } from '../../domain/ledger/entries.js';
import { chunksOf } from '../../platform/collections.js';
import {
  type Commit,
  parseStored,
  type Position,
  storyDamaged,
  type Tail,
  type TailRequest,
} from '../store.js';
import { type Run } from './connection.js';
import { statement } from './statements.js';

/** The ledger is kept as pages of JSON, which load and write many times faster than a node each. */
const ENTRIES_PER_PAGE = 500;
const READ_ATTEMPTS = 5;
const READ_PAUSE_MS = 10;

interface Page {
  readonly first: number | bigint;
  /** Of the commit that wrote it. A staged story's first pages have none. */
  readonly token: string | null;
}

type Row = Position & { story: string; from: number; pages: (Page & { body: string })[] };

/** A position's mark names the last page before it. */
function markOf(page: Page | undefined): string | undefined {
  return page && `${page.first} ${page.token ?? ''}`;
}

export function parseMark(mark = '-1 '): { lastPage: bigint; token: string } {
  const [first, token] = mark.split(' ');
  return { lastPage: BigInt(first!), token: token! };
}

export async function readTails(
  run: Run,
  requests: readonly TailRequest[],
): Promise<(Tail | undefined)[]> {
  const marks = new Map(requests.map(({ story, known }) => [story, known?.mark]));
  const wanted = requests.map(({ story, known }) => ({
    story,
    incarnation: known?.incarnation ?? null,
    revision: BigInt(known?.revision ?? 0),
    ...parseMark(known?.mark),
  }));
  // Reads take no locks, and may see a commit's revision a moment before its pages.
  for (let attempt = 1; ; attempt++) {
    const rows = await run<Row>(statement('read-ledgers'), { wanted });
    const tails = rows.map(({ pages, ...row }) => ({
      ...row,
      entries: pages.flatMap(({ body }) => parseStored<Entry[]>(row.story, body)),
      mark: markOf(pages.at(-1)) ?? (row.from > 0 ? marks.get(row.story) : undefined),
    }));
    const partial = tails.find(({ from, entries, revision }) => from + entries.length !== revision);
    if (!partial) {
      const byStory = new Map(tails.map((tail) => [tail.story, tail]));
      return requests.map(({ story }) => byStory.get(story));
    }
    if (attempt === READ_ATTEMPTS) throw storyDamaged(partial.story);
    await sleep(READ_PAUSE_MS * 2 ** attempt);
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

/** The mark that a commit has once `pagesOf` it are stored. */
export function markAfter(
  { entries }: Commit,
  first: bigint,
  token: string | null,
): string | undefined {
  const offset = Math.floor((entries.length - 1) / ENTRIES_PER_PAGE) * ENTRIES_PER_PAGE;
  return entries.length > 0 ? markOf({ first: first + BigInt(offset), token }) : undefined;
}
