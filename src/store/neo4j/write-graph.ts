import { chunksOf } from '../../domain/collections.js';
import type { GraphChanges } from '../graph.js';
import { type Run, statement } from './connection.js';

const ROWS_PER_STATEMENT = 2_000;

/** A node's `uid` is its story's incarnation followed by its key. */
export async function writeGraph(
  run: Run,
  incarnation: string,
  { subjects, interactions, events, edges, actions }: GraphChanges,
): Promise<void> {
  const steps: [string, readonly object[]][] = [
    ['remove-edges', edges.removed],
    ['remove-actions', [...actions.removed, ...actions.outdated]],
    ['put-subjects', [...subjects.added, ...subjects.changed]],
    ['create-interactions', interactions.added],
    ['update-interactions', interactions.changed],
    ['create-events', events.added.map(({ key, properties }) => ({ key, properties }))],
    ['update-events', events.changed.map(({ key, properties }) => ({ key, properties }))],
    [
      'link-participants',
      [...events.added, ...events.changed].map(({ key, parts }) => ({ key, parts })),
    ],
    ['put-edges', [...edges.added, ...edges.changed]],
    ['create-actions', [...actions.added, ...actions.changed]],
    [
      'remove-nodes',
      [...interactions.removed, ...events.removed, ...subjects.removed].map(({ key }) => ({ key })),
    ],
  ];
  for (const [name, all] of steps) {
    for (const rows of chunksOf(all, ROWS_PER_STATEMENT))
      await run(statement(name), { incarnation, rows });
  }
}
