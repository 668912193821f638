import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Run } from '../connection.js';
import { statement } from '../statements.js';
import type { Difference, Edge, EventNode, GraphChanges, SubjectNode } from './shapes.js';

/** The driver packs a statement's rows without a pause, in a few milliseconds for this many. */
const ROWS_PER_STATEMENT = 250;

/** The lists that `write.cypher` reads, by name. One that is missing is empty. */
export type Batch = Record<string, readonly object[]>;

const keysOf = (nodes: readonly { key: string }[]) => nodes.map(({ key }) => ({ key }));
const withoutParts = ({ key, properties }: EventNode) => ({ key, properties });
const endsOf = ({ source, target, type }: Edge) => ({ source, target, type });

/** An attribute that is gone has to be named to be removed. */
function changedSubjects({ changed, outdated }: Difference<SubjectNode>): SubjectNode[] {
  return changed.map((node, index) => {
    const names = Object.keys(outdated[index]?.properties ?? {});
    const cleared = Object.fromEntries(names.map((name) => [name, null]));
    return { ...node, properties: { ...cleared, ...node.properties } };
  });
}

/** In the order in which they must be written. */
export function listsOf({
  subjects,
  chapters,
  interactions,
  events,
  edges,
  actions,
}: GraphChanges): Batch {
  return {
    removedEdges: edges.removed.map(endsOf),
    removedActions: [...actions.removed, ...actions.outdated],
    subjects: [...subjects.added, ...changedSubjects(subjects)],
    chapters: [...chapters.added, ...chapters.changed],
    addedInteractions: interactions.added,
    changedInteractions: interactions.changed,
    addedEvents: events.added.map(withoutParts),
    changedEvents: events.changed.map(withoutParts),
    participants: [...events.added, ...events.changed].map(({ key, parts }) => ({ key, parts })),
    addedEdges: edges.added,
    changedEdges: edges.changed,
    actions: [...actions.added, ...actions.changed],
    removedNodes: keysOf([
      ...interactions.removed,
      ...events.removed,
      ...subjects.removed,
      ...chapters.removed,
    ]),
  };
}

export function batchesOf(lists: Batch): Batch[] {
  const batches: Batch[] = [];
  let room = 0;
  for (const [name, rows] of Object.entries(lists)) {
    for (let start = 0; start < rows.length;) {
      if (room === 0) [batches[batches.length], room] = [{}, ROWS_PER_STATEMENT];
      const some = (batches.at(-1)![name] = rows.slice(start, start + room));
      start += some.length;
      room -= some.length;
    }
  }
  return batches;
}

export async function writeBatches(
  run: Run,
  incarnation: string,
  batches: readonly Batch[],
): Promise<void> {
  // A transaction runs its statements in order, so Neo4j works on one while the next are packed.
  const sent: Promise<unknown>[] = [];
  for (const batch of batches) {
    if (sent.length > 0) await nextTurn();
    const done = run(statement('write'), { incarnation, write: batch });
    // Its failure is reported below, and must not count as unhandled meanwhile.
    done.catch(() => undefined);
    sent.push(done);
  }
  await Promise.all(sent);
}
