import { setImmediate as nextTurn } from 'node:timers/promises';
import { omitNullish } from '../../../domain/fields.js';
import { inSlices } from '../../../platform/steps.js';
import type { Run } from '../connection.js';
import { statement } from '../statements.js';
import type {
  Difference,
  Edge,
  EventNode,
  GraphChanges,
  GraphPart,
  InteractionNode,
  Properties,
  SubjectNode,
} from './shapes.js';

/** The driver packs a statement's rows without a pause, in a few milliseconds for this many. */
const ROWS_PER_STATEMENT = 250;
const STATEMENTS_IN_FLIGHT = 16;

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

/** Absent properties are not sent, nor unchanged ones, since packing them is much of a large write's work. */
const withoutAbsent = ({ properties, ...rest }: Edge | InteractionNode) => ({
  ...rest,
  properties: omitNullish(properties),
});

function patched(edge: Edge, { properties: old }: Edge): Edge {
  const properties: Record<string, Properties[string]> = {};
  for (const name in old) if (!(name in edge.properties)) properties[name] = null;
  for (const name in edge.properties) {
    const value = edge.properties[name]!;
    if (value !== (old[name] ?? null)) properties[name] = value;
  }
  return { ...edge, properties };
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
    addedInteractions: interactions.added.map(withoutAbsent),
    changedInteractions: interactions.changed,
    addedEvents: events.added.map(withoutParts),
    changedEvents: events.changed.map(withoutParts),
    participants: [...events.added, ...events.changed].map(({ key, parts }) => ({ key, parts })),
    addedEdges: edges.added.map(withoutAbsent),
    changedEdges: edges.changed.map((edge, index) => patched(edge, edges.outdated[index]!)),
    actions: [...actions.added, ...actions.changed],
    removedNodes: keysOf([
      ...interactions.removed,
      ...events.removed,
      ...subjects.removed,
      ...chapters.removed,
    ]),
  };
}

/** Cuts the lists, in order, into as many rows as a statement takes. */
export function batchesOf<Lists extends Record<string, readonly unknown[]>>(
  lists: Lists,
): Partial<Lists>[] {
  const batches: Record<string, readonly unknown[]>[] = [];
  let room = 0;
  for (const [name, rows] of Object.entries(lists)) {
    for (let start = 0; start < rows.length;) {
      if (room === 0) [batches[batches.length], room] = [{}, ROWS_PER_STATEMENT];
      const some = (batches.at(-1)![name] = rows.slice(start, start + room));
      start += some.length;
      room -= some.length;
    }
  }
  return batches as Partial<Lists>[];
}

export async function batchOf(part: GraphPart): Promise<Batch> {
  const lists = Object.entries(listsOf(await inSlices(part())));
  return Object.fromEntries(lists.filter(([, rows]) => rows.length > 0));
}

/** A transaction runs its statements in order, so Neo4j works on one while the next are derived and packed. */
export async function writeBatches(
  run: Run,
  incarnation: string,
  batches: readonly (Batch | GraphPart)[],
): Promise<void> {
  const sent: Promise<unknown>[] = [];
  for (const batch of batches) {
    if (sent.length > 0) await nextTurn();
    if (sent.length === STATEMENTS_IN_FLIGHT) await sent.shift();
    const write = typeof batch === 'function' ? await batchOf(batch) : batch;
    if (Object.keys(write).length === 0) continue;
    const done = run(statement('write'), { incarnation, write });
    // Its failure is reported when it is awaited, and must not count as unhandled meanwhile.
    done.catch(() => undefined);
    sent.push(done);
  }
  await Promise.all(sent);
}
