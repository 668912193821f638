import type { Dimension } from '../dimensions.js';
import { overallStrength, type Standing, valuesOn } from '../strength.js';
import { type Change, changesOf } from '../view/changes.js';
import type { Relationship } from '../view/relationship.js';
import type { StoryView } from '../view/story-view.js';

export interface TurningPoint {
  readonly change: Change;
  /** Overall strength. */
  readonly before: number;
  readonly after: number;
}

/** Less than this is no feeling to turn from, and no turn. */
const MIN_TURN = 0.1;

const sizeOf = ({ before, after }: TurningPoint) => Math.abs(after - before);

/** The steps that go against the overall feeling so far, oldest first. */
export function turningPointsOf(view: StoryView, relationship: Relationship): TurningPoint[] {
  const { halfLives } = relationship;
  const steps = changesOf(relationship, view.lens).filter(({ cause }) => cause);
  const standings: Partial<Record<Dimension, Standing>> = {};
  let before = 0;
  return steps.flatMap((change, index) => {
    const { dimension, day, newValue } = change;
    // The end of a tie and the feeling that ended it are one turn.
    const goesOn = (at: number) => steps[at]?.cleared && steps[at].cause === steps[at + 1]?.cause;
    if (!goesOn(index - 1)) before = overallStrength(valuesOn(day, standings, halfLives));
    standings[dimension] = { value: newValue, day };
    if (goesOn(index)) return [];
    const point = { change, before, after: overallStrength(valuesOn(day, standings, halfLives)) };
    return Math.abs(before) >= MIN_TURN && (before - point.after) * Math.sign(before) >= MIN_TURN
      ? point
      : [];
  });
}

/** Largest first, among pairs that have dealt with each other directly. */
export function largestTurns(view: StoryView): TurningPoint[] {
  return view
    .edgesAmong(view.subjects())
    .filter((relationship) => relationship.bond.latestOwn ?? relationship.folded.lastDirectEvent)
    .flatMap((relationship) => turningPointsOf(view, relationship))
    .sort((a, b) => sizeOf(b) - sizeOf(a));
}
