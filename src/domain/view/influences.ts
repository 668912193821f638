import { type Caches } from '../../platform/caches.js';
import { startsWith } from '../../platform/collections.js';
import type { PerDimension } from '../dimensions.js';
import { eventInfluences } from '../ledger/events/event-influences.js';
import type { StoryEvent } from '../ledger/events/story-event.js';
import type { Trail } from '../ledger/events/trails.js';
import type { PairLog } from '../ledger/pair-index.js';
import { inStoryOrder, type Interaction, type Placement } from '../ledger/records.js';
import {
  foldStrength,
  type HalfLife,
  type Influence,
  pullOfFeeling,
  type Standings,
} from '../strength.js';
import { signOfTie, type Tie } from '../ties.js';
import type { RelationshipType } from '../vocabulary.js';
import { dimensionOf } from './bond.js';
import { statesOpposites, withClearings } from './clearings.js';

export interface CausedInfluence extends Influence {
  readonly cause: Interaction | StoryEvent;
  /** The tie whose part of the value it takes away, if that is what it does. */
  readonly cleared?: Tie;
}

/** Everything that can move one side of a pair. */
export interface Sources {
  readonly log: PairLog;
  readonly own: Trail;
  readonly other: Trail;
  /** The keys that stand for this side. */
  readonly members: readonly string[];
  readonly type: RelationshipType;
  readonly lineage: Caches;
}

/** How many of the log, own trail and other trail are meant, or done. */
type Cursors = readonly [number, number, number];

/** The interactions whose feeling counts for this side. */
const toldIn = ({ log, members }: Sources, from = 0) =>
  log
    .slice(from)
    .filter(
      (record): record is Interaction =>
        record.type === 'interaction' && (record.mutual || members.includes(record.source)),
    );

function movesFrom(
  sources: Sources,
  [logFrom, ownFrom, otherFrom]: Cursors,
): readonly CausedInfluence[] {
  const ofEvents = eventInfluences(sources.lineage, sources.own, sources.other, ownFrom, otherFrom);
  const ofInteractions = toldIn(sources, logFrom).flatMap((cause) => {
    const { attitude, proximity, confidence, day } = cause;
    if (attitude === undefined) return [];
    const { goal, share } = pullOfFeeling(sources.type, { attitude, proximity, confidence });
    return { goal, share, addend: 0, day, dimension: dimensionOf(cause), cause };
  });
  if (ofEvents.length === 0 || ofInteractions.length === 0)
    return ofEvents.length > 0 ? ofEvents : ofInteractions;
  return [...ofInteractions, ...ofEvents].sort((a, b) => inStoryOrder(a.cause, b.cause));
}

/** Oldest first. With `shows`, as if nothing else had been recorded. */
export function influencesFrom(
  sources: Sources,
  halfLives: PerDimension<HalfLife>,
  shows?: (cause: CausedInfluence['cause']) => boolean,
): readonly CausedInfluence[] {
  const [moves, told] = [movesFrom(sources, [0, 0, 0]), toldIn(sources)];
  if (!shows) return withClearings(moves, told, halfLives);
  const shown = moves.filter(({ cause }) => shows(cause));
  return withClearings(shown, told.filter(shows), halfLives);
}

export interface Folded {
  readonly standings: Standings;
  /** The latest influence's cause. */
  readonly last: Placement | undefined;
  /** The latest event of just these two that moved this side. */
  readonly lastDirectEvent: StoryEvent | undefined;
}

const NOTHING_FOLDED: Folded = { standings: {}, last: undefined, lastDirectEvent: undefined };

export function foldOn(
  influences: readonly CausedInfluence[],
  halfLives: PerDimension<HalfLife>,
  before = NOTHING_FOLDED,
): Folded {
  const direct = influences.findLast(({ cause }) => cause.type === 'event' && cause.isDirect);
  return {
    standings: foldStrength(influences, halfLives, before.standings),
    last: influences.at(-1)?.cause ?? before.last,
    lastDirectEvent: (direct?.cause as StoryEvent | undefined) ?? before.lastDirectEvent,
  };
}

/** A fold, and what it was made from. */
export interface Checkpoint extends Folded {
  readonly sources: Sources;
  readonly halfLives: PerDimension<HalfLife>;
}

const cursorsOf = ({ log, own, other }: Sources): Cursors => [log.length, own.length, other.length];

const recordsAt = ({ log, own, other }: Sources, [a, b, c]: Cursors, step = 0) => [
  log[a + step],
  own[b + step]?.event,
  other[c + step]?.event,
];

/** True if all that is new comes after all that was folded, and clears nothing of it. */
function canResume(folded: Sources, sources: Sources): boolean {
  const cursors = cursorsOf(folded);
  const lastRecords = recordsAt(folded, cursors, -1);
  const statesTie = toldIn(sources, cursors[0]).some(({ tie }) => signOfTie(tie) !== 0);
  return (
    startsWith(sources.log, folded.log) &&
    startsWith(sources.own, folded.own) &&
    startsWith(sources.other, folded.other) &&
    !(statesTie && statesOpposites(toldIn(sources))) &&
    recordsAt(sources, cursors).every(
      (next) => !next || lastRecords.every((last) => !last || inStoryOrder(last, next) < 0),
    )
  );
}

/** Folds a pair's whole record, going on from where the last fold of it ended wherever that holds. */
export function foldFrom(
  last: Checkpoint | undefined,
  sources: Sources,
  halfLives: PerDimension<HalfLife>,
): Checkpoint {
  const { log, own, other, type, members } = last?.sources ?? sources;
  const isAlike =
    last?.halfLives === halfLives &&
    type === sources.type &&
    members.length === sources.members.length;
  if (isAlike && log === sources.log && own === sources.own && other === sources.other) return last;
  const from = isAlike && canResume(last.sources, sources) ? last : undefined;
  const influences = from
    ? movesFrom(sources, cursorsOf(from.sources))
    : influencesFrom(sources, halfLives);
  const { standings, last: lastCause, lastDirectEvent } = foldOn(influences, halfLives, from);
  return { standings, last: lastCause, lastDirectEvent, sources, halfLives };
}
