import { getOrCreate } from '../../../platform/collections.js';
import type { Dimension } from '../../dimensions.js';
import type { Nullable } from '../../fields.js';
import type { Tie } from '../../ties.js';
import { MAX_DAY } from '../../time.js';
import type { RelationshipType } from '../../vocabulary.js';
import type { Relationship } from '../relationship.js';
import { type StoryView } from '../story-view.js';
import { among, type Range, within } from './criteria.js';

export type RelationshipFilter = Nullable<{
  types: readonly RelationshipType[];
  ties: readonly Tie[];
  attitude: Range;
  proximity: Range;
  strength: Range;
  dimension: Dimension;
}>;

export type RelationshipOrder =
  'MOST_FELT' | 'WARMEST' | 'COLDEST' | 'ATTITUDE' | 'PROXIMITY' | 'MOST_RECENT';

const RANKINGS: Record<
  RelationshipOrder,
  (relationship: Relationship, dimension?: Dimension | null) => number
> = {
  MOST_FELT: (relationship, dimension) => Math.abs(relationship.strength(dimension)),
  WARMEST: (relationship, dimension) => relationship.strength(dimension),
  COLDEST: (relationship, dimension) => -relationship.strength(dimension),
  ATTITUDE: ({ bond }) => bond.attitude ?? 0,
  PROXIMITY: ({ bond }) => bond.proximity ?? 0,
  MOST_RECENT: ({ bond, folded }) =>
    Math.max(bond.history.at(-1)?.day ?? -MAX_DAY, folded.last?.day ?? -MAX_DAY),
};

const rankingCache = () =>
  new WeakMap<readonly Relationship[], Map<string, readonly Relationship[]>>();

/** Among equals, the pair with the longer history comes first. A view's list is ranked once in each order. */
function ranked(
  { ledger }: StoryView,
  relationships: readonly Relationship[],
  order: RelationshipOrder,
  dimension?: Dimension | null,
): readonly Relationship[] {
  return getOrCreate(
    getOrCreate(ledger.lineage.of(rankingCache), relationships, () => new Map()),
    `${order} ${dimension}`,
    () =>
      relationships
        .map((relationship) => ({
          relationship,
          rank: RANKINGS[order](relationship, dimension),
          length: relationship.bond.history.length,
        }))
        .sort((a, b) => b.rank - a.rank || b.length - a.length)
        .map(({ relationship }) => relationship),
  );
}

export function selectRelationships(
  view: StoryView,
  relationships: readonly Relationship[],
  where: RelationshipFilter | null | undefined,
  order: RelationshipOrder,
): readonly Relationship[] {
  const all = ranked(view, relationships, order, where?.dimension);
  if (!where) return all;
  const { types, ties, attitude, proximity, strength, dimension } = where;
  return all.filter(
    (relationship) =>
      among(types, relationship.type) &&
      (!ties || relationship.bond.ties.some((tie) => ties.includes(tie))) &&
      within(attitude, relationship.bond.attitude) &&
      within(proximity, relationship.bond.proximity) &&
      within(strength, relationship.strength(dimension)),
  );
}
