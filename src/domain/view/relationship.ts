import { getOrMake } from '../collections.js';
import type { Dimension, PerDimension } from '../dimensions.js';
import type { PairLog } from '../ledger/pair-index.js';
import { halfLivesOfPair, type Settings } from '../settings.js';
import { type HalfLife, strengthIn, valuesOn } from '../strength.js';
import { type RelationshipType, typeBetween } from '../vocabulary.js';
import { type Bond, foldBond } from './bond.js';
import type { Subject } from './roster.js';

// A log keeps its identity until its pair is written to or the story is derived anew, so a fold
// outlives writes to other pairs.
const bondsByLog = new WeakMap<PairLog, Map<string, Bond>>();

/** How `source` stands towards `target` on `day`, given the records that show. */
export class Relationship {
  readonly type: RelationshipType;
  readonly halfLives: PerDimension<HalfLife>;
  private decayed?: PerDimension<number>;

  constructor(
    readonly source: Subject,
    readonly target: Subject,
    private readonly log: PairLog,
    private readonly day: number,
    settings: Settings,
  ) {
    this.type = typeBetween(source.kind, target.kind);
    this.halfLives = halfLivesOfPair(settings, source.key, target.key);
  }

  get key(): string {
    return `${this.source.key}>${this.target.key}`;
  }

  get bond(): Bond {
    const { log, type, halfLives, source } = this;
    return getOrMake(
      getOrMake(bondsByLog, log, () => new Map()),
      this.key,
      () => foldBond(log, { members: source.members, type, halfLives }),
    );
  }

  get values(): PerDimension<number> {
    return (this.decayed ??= valuesOn(this.day, this.bond.standings, this.halfLives));
  }

  strength(dimension?: Dimension | null): number {
    return strengthIn(this.values, dimension);
  }
}
