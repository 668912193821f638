import { StoryGraphError } from '../../domain/errors.js';
import { chunksOf } from '../../platform/collections.js';
import { inSlices } from '../../platform/steps.js';
import type { Position } from '../store.js';
import type { Prepared } from './commit.js';
import { type Connection } from './connection.js';
import type { GraphPart } from './graph/shapes.js';
import { type Batch, writeBatches } from './graph/write.js';
import { pagesOf } from './pages.js';
import { statement } from './statements.js';

/** With a heap of 2 GB, 100,000 interactions did not fit one transaction. */
export const MAX_ENTRIES_AT_ONCE = 20_000;
const BATCHES_PER_STEP = 20;

const givenUp = () =>
  new StoryGraphError('STORE_UNAVAILABLE', 'Neo4j stalled while the story was written. Try again.');

/** A transaction of its own, which runs once even if its answer is lost. */
function writeStep(
  connection: Connection,
  incarnation: string,
  step: number,
  batches: readonly (Batch | GraphPart)[],
): Promise<void> {
  return connection.transaction(async (run) => {
    const [marker] = await run<{ done: number }>(statement('touch-staged'), { incarnation, step });
    if (!marker) throw givenUp();
    if (marker.done !== step) await writeBatches(run, incarnation, batches);
  });
}

/**
 * Writes a new story in many transactions, under an incarnation that no story has yet, and then
 * gives it its name in one. False if another took the name meanwhile. What is not published is
 * left to the sweep.
 */
export async function stageStory(
  connection: Connection,
  story: string,
  incarnation: string,
  { commit, parts }: Prepared,
): Promise<boolean> {
  await connection.run(statement('stage-story'), { incarnation });
  const pages = (await inSlices(pagesOf(commit, 0n, null))).map((page) => ({ pages: [page] }));
  let step = 0;
  for (const some of chunksOf([...pages, ...parts], BATCHES_PER_STEP))
    await writeStep(connection, incarnation, ++step, some);
  return connection.transaction(async (run) => {
    const [head] = await run<Position>(statement('lock-story'), { story, fresh: incarnation });
    // A revision says that this transaction went through before, and its answer was lost.
    if (head!.incarnation !== incarnation || head!.revision > 0)
      return head!.incarnation === incarnation;
    const revision = BigInt(commit.entries.length);
    const published = await run(statement('publish-staged'), {
      story,
      incarnation,
      revision,
      summary: JSON.stringify(commit.summary),
    });
    if (published.length === 0) throw givenUp();
    return true;
  });
}
