import { setTimeout as sleep } from 'node:timers/promises';
import { type Entry, ERASED } from '../../domain/ledger/entries.js';
import { chunksOf } from '../../platform/collections.js';
import { inSlices, type Steps } from '../../platform/steps.js';
import {
  type Commit,
  parseStored,
  type Position,
  storyDamaged,
  type Tail,
  type TailRequest,
} from '../store.js';
import type { Receipt } from './commit.js';
import { type Run } from './connection.js';
import { statement } from './statements.js';

/** The ledger is kept as pages of JSON, which load and write many times faster than a node each. */
const ENTRIES_PER_PAGE = 500;
/** The pages that start within one block become one, once the block after it is full too. */
const BLOCK = BigInt(ENTRIES_PER_PAGE);
/** Lets a story that an earlier version wrote catch up, without holding up one commit for long. */
const BLOCKS_PER_COMPACTION = 20n;
const READ_ATTEMPTS = 5;
const READ_PAUSE_MS = 10;

interface Page {
  readonly first: number | bigint;
  /** Of the commit that wrote it. A staged story's first pages have none. */
  readonly token: string | null;
}

type Row = Position & { story: string; from: number; pages: (Page & { body: string | null })[] };

/** A position's mark names the last page before it. */
function markOf(page: Page | undefined): string | undefined {
  return page && `${page.first} ${page.token ?? ''}`;
}

const blockOf = (position: bigint) => position - (position % BLOCK);

function parseMark(mark = '-1 '): { lastPage: bigint; lastBlock: bigint; token: string } {
  const [first, token] = mark.split(' ');
  return { lastPage: BigInt(first!), lastBlock: blockOf(BigInt(first!)), token: token! };
}

/** Has `write.cypher` take the story's lock, and go on only from this position. */
export function claimOf(story: string, { revision, mark }: Position) {
  return { story, revision: BigInt(revision), ...parseMark(mark) };
}

/** Undefined if pages are missing. The first may start before `from`, if it is a compacted one. */
function* entriesOf(
  { story, from, revision, pages }: Row,
  most: number,
): Steps<Entry[] | undefined> {
  const entries: Entry[] = [];
  const start = Number(pages[0]?.first ?? from);
  for (const { first, body } of pages) {
    if (first !== start + entries.length || body === null) return undefined;
    entries.push(...parseStored<Entry[]>(story, body));
    yield;
  }
  const end = start + entries.length;
  const isWhole = start <= from && end >= Math.min(revision, from + most) && end <= revision;
  return isWhole ? entries.slice(from - start) : undefined;
}

/** Each tail ends with the page that holds its `most`th entry. */
export async function readTails(
  run: Run,
  requests: readonly TailRequest[],
  most = Number.MAX_SAFE_INTEGER / 2,
): Promise<(Tail | undefined)[]> {
  const marks = new Map(requests.map(({ story, known }) => [story, known?.mark]));
  const wanted = requests.map(({ story, known }) => ({
    story,
    incarnation: known?.incarnation ?? null,
    revision: BigInt(known?.revision ?? 0),
    ...parseMark(known?.mark),
  }));
  // Reads take no locks, and may see a commit or a compaction half done.
  for (let attempt = 1; ; attempt++) {
    const rows = await run<Row>(statement('read-ledgers'), {
      read: { wanted, most: BigInt(Math.floor(most)) },
    });
    const tails = new Map<string, Tail>();
    for (const row of rows) {
      const { story, incarnation, from, revision, pages } = row;
      const entries = from === revision ? [] : await inSlices(entriesOf(row, most));
      if (!entries && attempt === READ_ATTEMPTS) throw storyDamaged(story);
      if (!entries) break;
      const mark = markOf(pages.at(-1)) ?? (from > 0 ? marks.get(story) : undefined);
      tails.set(story, {
        incarnation,
        from,
        entries,
        mark,
        hasMore: from + entries.length < revision,
      });
    }
    if (rows.every(({ story }) => tails.has(story)))
      return requests.map(({ story }) => tails.get(story));
    await sleep(READ_PAUSE_MS * 2 ** attempt);
  }
}

export async function hasCommit(
  run: Run,
  { incarnation, first, token }: Receipt,
): Promise<boolean> {
  const found = await run(statement('find-commit'), {
    incarnation,
    block: blockOf(first),
    first,
    token,
  });
  return found.length > 0;
}

export function endsBlock({ entries }: Commit, first: bigint): boolean {
  return blockOf(first + BigInt(entries.length)) > first;
}

/** A live story writes a page for each commit. In a transaction that holds the story's lock. */
export async function compact(run: Run, story: string): Promise<void> {
  await run(statement('compact-pages'), { story, block: BLOCK, most: BLOCKS_PER_COMPACTION });
}

export async function erase(run: Run, incarnation: string, position: number): Promise<void> {
  const [page] = await run<{ first: number; body: string }>(statement('find-page'), {
    incarnation,
    position: BigInt(position),
    earliest: BigInt(position) - 2n * BLOCK,
  });
  const { first, body } = page!;
  const entries = (JSON.parse(body) as Entry[]).with(position - first, ERASED);
  await run(statement('rewrite-page'), {
    incarnation,
    first: BigInt(first),
    body: JSON.stringify(entries),
  });
}

export function* pagesOf(
  { entries }: Commit,
  first: bigint,
  token: string | null,
): Steps<(Page & { body: string })[]> {
  const pages = [];
  for (const some of chunksOf(entries, ENTRIES_PER_PAGE)) {
    pages.push({
      first: first + BigInt(pages.length * ENTRIES_PER_PAGE),
      token,
      body: JSON.stringify(some),
    });
    yield;
  }
  return pages;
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
