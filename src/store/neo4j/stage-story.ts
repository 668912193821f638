import { StoryGraphError } from '../../domain/errors.js';
import { chunksOf } from '../../platform/collections.js';
import type { Commit, Position } from '../store.js';
import { type Connection, type Run } from './connection.js';
import { writeGraph } from './graph/write.js';
import { statement } from './statements.js';

/** With a heap of 2 GB, 100,000 interactions did not fit one transaction. */
export const MAX_ENTRIES_AT_ONCE = 20_000;
const PAGES_PER_STEP = 20;

const givenUp = () =>
  new StoryGraphError('STORE_UNAVAILABLE', 'Neo4j stalled while the story was written. Try again.');

/** Each statement is a transaction of its own, after the one before, and runs once even if its answer is lost. */
function stepwise(connection: Connection, incarnation: string): Run {
  let steps = 0;
  let earlier: Promise<unknown> = Promise.resolve();
  return <Row>(cypher: string, parameters?: Record<string, unknown>) => {
    const step = ++steps;
    const rows = earlier.then(() =>
      connection.transaction(async (run) => {
        const [marker] = await run<{ done: number }>(statement('touch-staged'), {
          incarnation,
          step,
        });
        if (!marker) throw givenUp();
        return marker.done === step ? [] : run<Row>(cypher, parameters);
      }),
    );
    earlier = rows;
    return rows;
  };
}

export interface StagedStory {
  readonly story: string;
  readonly incarnation: string;
  readonly commit: Commit;
  readonly pages: readonly object[];
}

/**
 * Writes a new story in many transactions, under an incarnation that no story has yet, and then
 * gives it its name in one. False if another took the name meanwhile. What is not published is
 * left to the sweep.
 */
export async function stageStory(
  connection: Connection,
  { story, incarnation, commit, pages }: StagedStory,
): Promise<boolean> {
  await connection.run(statement('stage-story'), { incarnation });
  const step = stepwise(connection, incarnation);
  for (const some of chunksOf(pages, PAGES_PER_STEP))
    await step(statement('stage-pages'), { incarnation, pages: some });
  await writeGraph(step, incarnation, commit.graph());
  return connection.transaction(async (run) => {
    const [head] = await run<Position>(statement('lock-story'), { story, fresh: incarnation });
    // A revision says that this transaction went through before, and its answer was lost.
    if (head!.incarnation !== incarnation || head!.revision > 0)
      return head!.incarnation === incarnation;
    const revision = BigInt(commit.entries.length);
    const published = await run(statement('publish-staged'), { story, incarnation, revision });
    if (published.length === 0) throw givenUp();
    return true;
  });
}
