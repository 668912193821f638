import type { Commit } from '../store.js';
import { type Run } from './connection.js';
import { stepsOf, writeGraph } from './graph/write.js';
import { erase, pagesOf, parseMark } from './pages.js';
import { statement } from './statements.js';

/** Past this, the round trips saved are nothing beside the work. */
const MAX_ENTRIES_IN_ONE_STATEMENT = 500;

/** Marks a commit's pages, so that a retry can tell whether the commit went through. */
export interface Receipt {
  readonly incarnation: string;
  readonly first: bigint;
  readonly token: string;
}

function appending(story: string, receipt: Receipt, commit: Commit) {
  const revision = receipt.first + BigInt(commit.entries.length);
  return { ...receipt, story, revision, pages: pagesOf(commit, receipt.first) };
}

/** In a transaction that holds the story's lock. */
export async function commitLocked(
  run: Run,
  story: string,
  receipt: Receipt,
  commit: Commit,
): Promise<void> {
  await Promise.all([
    run(statement('append-pages'), appending(story, receipt, commit)),
    writeGraph(run, receipt.incarnation, commit.graph()),
  ]);
  for (const position of commit.erased) await erase(run, receipt.incarnation, position);
}

/** Neo4j plans each mix of steps anew, so only the few that everyday writes make are sent this way. */
export function fitsOneStatement({ entries, erased }: Commit): boolean {
  return (
    entries.length <= MAX_ENTRIES_IN_ONE_STATEMENT &&
    erased.length === 0 &&
    entries.every(({ type }) => ['subject', 'interaction', 'event', 'request'].includes(type))
  );
}

/** Locks, checks and writes in one round trip. False if the story had moved on, and nothing was written. */
export async function commitAtOnce(
  run: Run,
  story: string,
  receipt: Receipt,
  commit: Commit,
  knownMark: string | undefined,
): Promise<boolean> {
  const steps = stepsOf(commit.graph());
  const writes = [
    statement('append-pages'),
    ...steps.map(([cypher], index) => cypher.replace('$rows', () => `$rows[${index}]`)),
  ];
  const cypher = [
    statement('claim-revision'),
    ...writes.map((write) => `CALL () {\n${write}}`),
    'RETURN revision',
  ].join('\n');
  const rows = steps.map(([, rowsOfStep]) => rowsOfStep);
  const known = parseMark(knownMark);
  return (await run(cypher, { ...appending(story, receipt, commit), known, rows })).length > 0;
}
