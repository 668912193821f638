import { oneLine } from '../../domain/wording.js';
import type { Interaction } from '../operations/fields.js';
import { citationOf, levelsOf, pairOf, tieChangeOf, whenOf } from '../operations/phrases.js';
import { table, wrapped } from './terminal.js';

/** A row for each, with its quote beneath. */
export function interactionTable(interactions: readonly Interaction[]): string {
  const rows = interactions.map((told) =>
    [
      whenOf(told.at),
      pairOf(told),
      tieChangeOf(told) ? `${told.label} (${tieChangeOf(told)})` : told.label,
      levelsOf(told),
    ].map(oneLine),
  );
  return table(rows)
    .split('\n')
    .map((row, index) => `${row}\n${wrapped(citationOf(interactions[index]!.evidence), 6)}`)
    .join('\n\n');
}
