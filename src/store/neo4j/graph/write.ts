import { setImmediate as nextTurn } from 'node:timers/promises';
import { RELATIONSHIP_TYPES } from '../../../domain/vocabulary.js';
import { chunksOf } from '../../../platform/collections.js';
import { type Run } from '../connection.js';
import { statement } from '../statements.js';
import type { Edge, EventNode, GraphChanges } from './shapes.js';

const ROWS_PER_STATEMENT = 2_000;

export type Step = readonly [cypher: string, rows: readonly object[]];

const step = (name: string, rows: readonly object[]): Step => [statement(name), rows];

const withoutParts = ({ key, properties }: EventNode) => ({ key, properties });

/** A type cannot be a parameter. It comes from our own list, never from a caller's text. */
function stepsByType(name: string, edges: readonly Edge[]): Step[] {
  return RELATIONSHIP_TYPES.map((type) => [
    statement(name).replace('EDGE_TYPE', type),
    edges.filter((edge) => edge.type === type),
  ]);
}

/** In the order in which they must run. A node's `uid` is its story's incarnation followed by its key. */
export function stepsOf({ subjects, interactions, events, edges, actions }: GraphChanges): Step[] {
  return [
    step('remove-edges', edges.removed),
    step('remove-actions', [...actions.removed, ...actions.outdated]),
    step('put-subjects', [...subjects.added, ...subjects.changed]),
    step('create-interactions', interactions.added),
    step('update-interactions', interactions.changed),
    step('create-events', events.added.map(withoutParts)),
    step('update-events', events.changed.map(withoutParts)),
    step(
      'link-participants',
      [...events.added, ...events.changed].map(({ key, parts }) => ({ key, parts })),
    ),
    ...stepsByType('create-edges', edges.added),
    ...stepsByType('put-edges', edges.changed),
    step('create-actions', [...actions.added, ...actions.changed]),
    step(
      'remove-nodes',
      [...interactions.removed, ...events.removed, ...subjects.removed].map(({ key }) => ({ key })),
    ),
  ].filter(([, rows]) => rows.length > 0);
}

export function* batchesOf(steps: readonly Step[]): Generator<Step> {
  for (const [cypher, all] of steps)
    for (const rows of chunksOf(all, ROWS_PER_STATEMENT)) yield [cypher, rows];
}

export async function writeGraph(
  run: Run,
  incarnation: string,
  changes: GraphChanges,
): Promise<void> {
  // A transaction runs its statements in order, so each is sent without waiting for the one before.
  const sent: Promise<unknown>[] = [];
  for (const [cypher, rows] of batchesOf(stepsOf(changes))) {
    const done = run(cypher, { incarnation, rows });
    // Its failure is reported below, and must not count as unhandled meanwhile.
    done.catch(() => undefined);
    sent.push(done);
    // Lets the socket drain, so that Neo4j works on these while the next are packed.
    if (rows.length === ROWS_PER_STATEMENT) await nextTurn();
  }
  await Promise.all(sent);
}
