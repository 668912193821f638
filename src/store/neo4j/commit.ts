import { atOnce, inSlices } from '../../platform/steps.js';
import type { Commit, Position } from '../store.js';
import type { Run } from './connection.js';
import type { GraphPart } from './graph/shapes.js';
import { batchOf, writeBatches } from './graph/write.js';
import { claimOf, compact, endsBlock, erase, pagesOf } from './pages.js';
import { statement } from './statements.js';

/** Marks a commit's pages, so that a retry can tell whether the commit went through. */
export interface Receipt {
  readonly incarnation: string;
  readonly first: bigint;
  readonly token: string;
}

export interface Prepared {
  readonly commit: Commit;
  readonly parts: readonly GraphPart[];
}

export async function prepare(commit: Commit | undefined): Promise<Prepared | undefined> {
  return commit && { commit, parts: await inSlices(commit.graph()) };
}

function headsOf(story: string, { first }: Receipt, { entries, summary }: Commit) {
  return [{ story, revision: first + BigInt(entries.length), summary: JSON.stringify(summary) }];
}

/** In a transaction that holds the story's lock. */
export async function commitLocked(
  run: Run,
  story: string,
  receipt: Receipt,
  { commit, parts }: Prepared,
): Promise<void> {
  const { incarnation, first, token } = receipt;
  const pages = (await inSlices(pagesOf(commit, first, token))).map((page) => ({ pages: [page] }));
  await writeBatches(run, incarnation, [
    { heads: headsOf(story, receipt, commit) },
    ...pages,
    ...parts,
  ]);
  for (const position of commit.erased) await erase(run, incarnation, position);
  if (endsBlock(commit, first)) await compact(run, story);
}

export function fitsOneStatement({ commit, parts }: Prepared, first: bigint): boolean {
  return parts.length <= 1 && commit.erased.length === 0 && !endsBlock(commit, first);
}

/** Locks, checks and writes in one round trip. False if the story had moved on, and nothing was written. */
export async function commitAtOnce(
  run: Run,
  story: string,
  known: Position,
  receipt: Receipt,
  { commit, parts: [part] }: Prepared,
): Promise<boolean> {
  const { incarnation, first, token } = receipt;
  const write = {
    ...(part && (await batchOf(part))),
    claims: [claimOf(story, known)],
    heads: headsOf(story, receipt, commit),
    pages: atOnce(pagesOf(commit, first, token)),
  };
  return (await run(statement('write'), { incarnation, write })).length > 0;
}
