import { getOrMake } from '../collections.js';
import { type Dimension, DIMENSIONS } from '../dimensions.js';
import type { Interaction } from '../ledger/records.js';
import { influenced, type Standing, valueOn } from '../strength.js';
import type { Moment } from '../time.js';
import type { Lens } from './lens.js';
import type { Relationship } from './relationship.js';

export interface Change {
  readonly dimension: Dimension;
  readonly oldValue: number;
  readonly newValue: number;
  readonly day: number;
  readonly at: Moment | undefined;
  /** Absent for decay. */
  readonly cause?: Interaction;
  readonly reason: string;
}

function decayReason(days: number): string {
  const shown = Number(days.toPrecision(days < 100 ? 3 : 6));
  return `Decay over ${shown} ${shown === 1 ? 'day' : 'days'}`;
}

/** Every step that led to the relationship's strength, decay included, oldest first. */
export function changesOf({ bond, halfLives }: Relationship, lens: Lens): Change[] {
  const changes: Change[] = [];
  const standings = new Map<Dimension, Standing>();
  const decayTo = (dimension: Dimension, day: number, at: Moment | undefined) => {
    const standing = getOrMake(standings, dimension, () => ({ value: 0, day }));
    const newValue = valueOn(day, standing, halfLives[dimension]);
    if (newValue !== standing.value) {
      changes.push({
        dimension,
        oldValue: standing.value,
        newValue,
        day,
        at,
        reason: decayReason(day - standing.day),
      });
    }
    return newValue;
  };
  for (const influence of bond.influences) {
    const { dimension, day, cause } = influence;
    const oldValue = decayTo(dimension, day, cause.at);
    const newValue = influenced(oldValue, influence);
    changes.push({ dimension, oldValue, newValue, day, at: cause.at, cause, reason: cause.label });
    standings.set(dimension, { value: newValue, day });
  }
  for (const dimension of DIMENSIONS) decayTo(dimension, lens.day, lens.asOf);
  return changes;
}
