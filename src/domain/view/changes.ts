import { getOrCreate } from '../../platform/collections.js';
import { type Dimension, DIMENSIONS } from '../dimensions.js';
import { reasonOf } from '../ledger/events/story-event.js';
import { foldStrength, influenced, type Standing, valueOn } from '../strength.js';
import type { Tie } from '../ties.js';
import type { Moment } from '../time.js';
import { counted, noLonger } from '../wording.js';
import type { CausedInfluence } from './influences.js';
import type { Lens } from './lens.js';
import type { Relationship } from './relationship.js';

export interface Change {
  readonly relationship: Relationship;
  readonly dimension: Dimension;
  readonly oldValue: number;
  readonly newValue: number;
  readonly day: number;
  readonly at: Moment | undefined;
  /** Absent for decay and corrections. */
  readonly cause?: CausedInfluence['cause'];
  readonly reason: string;
  /** The tie whose part of the value it took away, if that is what it did. */
  readonly cleared?: Tie;
}

export function importanceOf({ cause, oldValue, newValue }: Change): number {
  return cause?.importance ?? Math.min(1, 0.6 + 0.4 * Math.abs(newValue - oldValue));
}

/** A novel's days are only a way to measure its chapters. */
function decayReason(days: number, from: Moment | undefined, to: Moment | undefined): string {
  const chapters = (to?.chapter ?? NaN) - (from?.chapter ?? NaN);
  if (chapters > 0) return `Decay over ${counted(chapters, 'chapter')}`;
  const shown = Number(days.toPrecision(days < 100 ? 3 : 6));
  return `Decay over ${shown} ${shown === 1 ? 'day' : 'days'}`;
}

function stepOf(relationship: Relationship, influence: CausedInfluence, oldValue: number): Change {
  const { dimension, day, cause, cleared } = influence;
  const told = cause.type === 'event' ? reasonOf(cause) : cause.label;
  return {
    relationship,
    dimension,
    oldValue,
    newValue: influenced(oldValue, influence),
    day,
    at: cause.at,
    cause,
    cleared,
    reason: cleared ? `${told}: ${noLonger(cleared)}` : told,
  };
}

/** Every step that led to the relationship's strength, decay included, oldest first. */
export function changesOf(relationship: Relationship, lens: Lens): Change[] {
  const changes: Change[] = [];
  const standings = new Map<Dimension, Standing & { at?: Moment }>();
  const decayTo = (dimension: Dimension, day: number, at: Moment | undefined) => {
    const standing = getOrCreate(standings, dimension, () => ({ value: 0, day }));
    const newValue = valueOn(day, standing, relationship.halfLives[dimension]);
    if (newValue !== standing.value) {
      changes.push({
        relationship,
        dimension,
        oldValue: standing.value,
        newValue,
        day,
        at,
        reason: decayReason(day - standing.day, standing.at, at),
      });
    }
    return newValue;
  };
  for (const influence of relationship.influences()) {
    const { dimension, day, cause } = influence;
    const step = stepOf(relationship, influence, decayTo(dimension, day, cause.at));
    changes.push(step);
    standings.set(dimension, { value: step.newValue, day, at: cause.at });
  }
  for (const dimension of DIMENSIONS) decayTo(dimension, lens.day, lens.asOf ?? lens.present);
  return changes;
}

/** The one step that an entry makes, or the nth of those that it makes in that dimension. */
export function changeCausedBy(
  relationship: Relationship,
  cause: CausedInfluence['cause'],
  dimension: Dimension,
  nth = 0,
): Change {
  const influences = relationship
    .influences()
    .filter((influence) => influence.dimension === dimension);
  const index = influences.findIndex((influence) => influence.cause === cause) + nth;
  const { halfLives } = relationship;
  const before = foldStrength(influences.slice(0, index), halfLives)[dimension];
  return stepOf(relationship, influences[index]!, valueOn(cause.day, before, halfLives[dimension]));
}
