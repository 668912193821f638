import type { PerDimension } from '../dimensions.js';
import type { PairLog } from '../ledger/pair-index.js';
import type { Interaction, PairRecord } from '../ledger/records.js';
import {
  foldStrength,
  type HalfLife,
  type Influence,
  pullOfFeeling,
  type Standings,
} from '../strength.js';
import { dimensionOfTie, inverseTie, rankTies, type Tie, type TieTestimony } from '../ties.js';
import type { RelationshipType } from '../vocabulary.js';

export interface CausedInfluence extends Influence {
  readonly cause: Interaction;
}

/** How one side of a pair stands after its records, before decay to any moment. */
export interface Bond {
  /** In both directions, oldest first. */
  readonly history: readonly Interaction[];
  /** The interaction that gives the pair its label. */
  readonly latest: Interaction | undefined;
  /** The same, among those that count for this side. */
  readonly latestOwn: Interaction | undefined;
  readonly ties: readonly Tie[];
  readonly attitude: number | undefined;
  readonly proximity: number | undefined;
  readonly influences: readonly CausedInfluence[];
  readonly standings: Standings;
}

export interface Side {
  /** The keys that stand for the source. */
  readonly members: readonly string[];
  readonly type: RelationshipType;
  readonly halfLives: PerDimension<HalfLife>;
}

export function dimensionOf({ dimension, tie }: Interaction) {
  return dimension ?? dimensionOfTie(tie);
}

/** A note that two merely appear together never replaces what says more. */
function mostTelling(interactions: readonly Interaction[]): Interaction | undefined {
  return interactions.findLast(({ basis }) => basis !== 'CO_PRESENCE') ?? interactions.at(-1);
}

function testimonyOf(record: PairRecord, isOwn: boolean): TieTestimony {
  const said: TieTestimony =
    record.type === 'tie-end' ? { ends: [record.tie], confidence: 0 } : record;
  if (isOwn) return said;
  return {
    tie: said.tie && inverseTie(said.tie),
    ends: said.ends?.map(inverseTie),
    confidence: said.confidence,
  };
}

export function foldBond(log: PairLog, { members, type, halfLives }: Side): Bond {
  const isOwn = (record: PairRecord) => members.includes(record.source);
  const history = log.filter((record) => record.type === 'interaction');
  const own = history.filter((interaction) => interaction.mutual || isOwn(interaction));
  const influences = own.flatMap((cause) => {
    const { attitude, proximity, confidence, day } = cause;
    if (attitude === undefined) return [];
    const { goal, share } = pullOfFeeling(type, { attitude, proximity, confidence });
    return { goal, share, day, dimension: dimensionOf(cause), cause };
  });
  return {
    history,
    latest: mostTelling(history),
    latestOwn: mostTelling(own),
    ties: rankTies(log.map((record) => testimonyOf(record, isOwn(record)))),
    attitude: influences.at(-1)?.cause.attitude,
    proximity: own.findLast(({ proximity }) => proximity !== undefined)?.proximity,
    influences,
    standings: foldStrength(influences, halfLives),
  };
}
