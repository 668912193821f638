import { getOrCreate } from '../../platform/collections.js';
import type { Dimension, PerDimension } from '../dimensions.js';
import type { Ledger } from '../ledger/ledger.js';
import type { PairLog } from '../ledger/pair-index.js';
import { halfLivesOfPair } from '../settings.js';
import { type HalfLife, strengthIn, valuesOn } from '../strength.js';
import { type RelationshipType, typeBetween } from '../vocabulary.js';
import { type Bond, foldBond } from './bond.js';
import {
  type CausedInfluence,
  type Checkpoint,
  type Folded,
  foldFrom,
  foldOn,
  influencesFrom,
  type Sources,
} from './influences.js';
import type { Subject } from './roster.js';
import type { StoryView } from './story-view.js';

const NO_BOND = foldBond([], []);

// A log keeps its identity until its pair is written to or the story is derived anew, so a fold
// outlives writes to other pairs.
const bondCache = () => new WeakMap<PairLog, Map<string, Bond>>();

const checkpointCache = () => new Map<string, Map<string, Checkpoint>>();

/** By the source's key, and then the target's. */
export function checkpointsOf({ lineage }: Ledger): Map<string, Map<string, Checkpoint>> {
  return lineage.of(checkpointCache);
}

/** How `source` stands towards `target` in a view. */
export class Relationship {
  readonly key: string;
  readonly type: RelationshipType;
  readonly halfLives: PerDimension<HalfLife>;
  private readonly day: number;
  private readonly sources: Sources;
  /** Let go once the record is folded, so that a relationship can outlive it. */
  private view?: StoryView;
  private ownBond?: Bond;
  private fold?: Folded;
  private decayed?: PerDimension<number>;

  constructor(
    view: StoryView,
    readonly source: Subject,
    readonly target: Subject,
    log: PairLog,
  ) {
    this.view = view;
    this.day = view.lens.day;
    this.key = `${source.key}>${target.key}`;
    this.type = typeBetween(source.kind, target.kind);
    this.halfLives = halfLivesOfPair(view.ledger.settings, source.key, target.key);
    this.sources = {
      log,
      own: view.trailOf(source),
      other: view.trailOf(target),
      members: source.members,
      type: this.type,
      lineage: view.ledger.lineage,
    };
  }

  get bond(): Bond {
    const { log, members, lineage } = this.sources;
    if (log.length === 0) return NO_BOND;
    return (this.ownBond ??= getOrCreate(
      getOrCreate(lineage.of(bondCache), log, () => new Map()),
      this.key,
      () => foldBond(log, members),
    ));
  }

  /** Oldest first. Derived each time, since a whole network's would not fit in memory. */
  influences(shows?: (cause: CausedInfluence['cause']) => boolean): readonly CausedInfluence[] {
    return influencesFrom(this.sources, this.halfLives, shows);
  }

  get folded(): Folded {
    if (this.fold) return this.fold;
    const { ledger, lens } = this.view!;
    this.view = undefined;
    if (!lens.isWhole) return (this.fold = foldOn(this.influences(), this.halfLives));
    const kept = getOrCreate(checkpointsOf(ledger), this.source.key, () => new Map());
    const checkpoint = foldFrom(kept.get(this.target.key), this.sources, this.halfLives);
    kept.set(this.target.key, checkpoint);
    return (this.fold = checkpoint);
  }

  /** Whether anything is recorded for this side, and not only for the other. */
  get hasOwnRecord(): boolean {
    return this.bond.latestOwn !== undefined || this.folded.last !== undefined;
  }

  get values(): PerDimension<number> {
    return (this.decayed ??= valuesOn(this.day, this.folded.standings, this.halfLives));
  }

  strength(dimension?: Dimension | null): number {
    return strengthIn(this.values, dimension);
  }
}
