import type { PairLog } from '../ledger/pair-index.js';
import type { Interaction, PairRecord } from '../ledger/records.js';
import { dimensionOfTie, foldTies, inverseTie, type Tie, type TieTestimony } from '../ties.js';

export interface TieEnding {
  readonly tie: Tie;
  readonly cause: PairRecord;
}

/** What a pair's interactions say of one side. */
export interface Bond {
  /** In both directions, oldest first. */
  readonly history: readonly Interaction[];
  /** The interaction that gives the pair its label. */
  readonly latest: Interaction | undefined;
  /** The same, among those that count for this side. */
  readonly latestOwn: Interaction | undefined;
  readonly ties: readonly Tie[];
  /** Latest first. */
  readonly formerTies: readonly Tie[];
  /** Oldest first. */
  readonly endings: readonly TieEnding[];
  readonly attitude: number | undefined;
  readonly proximity: number | undefined;
}

export function dimensionOf({ dimension, tie }: Interaction) {
  return dimension ?? dimensionOfTie(tie);
}

/** Whether it makes the side that `members` stand for the `tie` of the other. */
export function statesTie(interaction: Interaction, members: readonly string[], tie: Tie): boolean {
  return interaction.tie === (members.includes(interaction.source) ? tie : inverseTie(tie));
}

/** Below this, the local reader's feeling is a passing remark. */
const LIGHT = 0.6;

const isPassing = ({ origin, tie, confidence }: Interaction) =>
  origin === 'LOCAL_READER' && (tie ?? 'ACQUAINTANCE') === 'ACQUAINTANCE' && confidence < LIGHT;

/** A note that two merely appear together, or a passing remark, never replaces what says more. */
function mostTelling(interactions: readonly Interaction[]): Interaction | undefined {
  const told = interactions.filter(({ basis }) => basis !== 'CO_PRESENCE');
  return told.findLast((one) => !isPassing(one)) ?? told.at(-1) ?? interactions.at(-1);
}

function testimonyOf(record: PairRecord, isOwn: boolean): TieTestimony {
  const said: TieTestimony =
    record.type === 'tie-end' ? { ends: [record.tie], confidence: 0 } : record;
  if (isOwn) return said;
  return {
    tie: said.tie && inverseTie(said.tie),
    dimension: said.dimension,
    ends: said.ends?.map(inverseTie),
    confidence: said.confidence,
  };
}

/** `members` are the keys that stand for that side. */
export function foldBond(log: PairLog, members: readonly string[]): Bond {
  const isOwn = (record: PairRecord) => members.includes(record.source);
  const history = log.filter((record) => record.type === 'interaction');
  const own = history.filter((interaction) => interaction.mutual || isOwn(interaction));
  const { ties, formerTies, endings } = foldTies(
    log.map((record) => testimonyOf(record, isOwn(record))),
  );
  return {
    history,
    latest: mostTelling(history),
    latestOwn: mostTelling(own),
    ties,
    formerTies,
    endings: endings.map(({ tie, index }) => ({ tie, cause: log[index]! })),
    attitude: own.findLast(({ attitude }) => attitude !== undefined)?.attitude,
    proximity: own.findLast(({ proximity }) => proximity !== undefined)?.proximity,
  };
}
