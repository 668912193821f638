import { getOrMake } from '../collections.js';
import type { Dimension } from '../dimensions.js';
import { isVerified } from '../evidence/evidence.js';
import type { StoryEvent } from '../events/story-event.js';
import { type Attribute, subjectsOf } from '../ledger/entries.js';
import type { Interaction, Placement } from '../ledger/records.js';
import { foldName } from '../names.js';
import type { Origin } from '../provenance.js';
import type { Tie } from '../ties.js';
import { MAX_DAY, type MomentRequest, parseMoment } from '../time.js';
import type { RelationshipType } from '../vocabulary.js';
import { dimensionOf } from './bond.js';
import { lensAt } from './lens.js';
import type { Relationship } from './relationship.js';
import type { Subject } from './roster.js';
import type { StoryView } from './story-view.js';

type Optional<T> = { readonly [Field in keyof T]?: T[Field] | null };

export type Range = Optional<{ min: number; max: number }>;

export type RelationshipFilter = Optional<{
  types: readonly RelationshipType[];
  ties: readonly Tie[];
  attitude: Range;
  proximity: Range;
  strength: Range;
  dimension: Dimension;
}>;

export type InteractionFilter = Optional<{
  involving: readonly string[];
  source: string;
  target: string;
  types: readonly RelationshipType[];
  ties: readonly Tie[];
  dimensions: readonly Dimension[];
  origins: readonly Origin[];
  tags: readonly string[];
  attitude: Range;
  proximity: Range;
  confidence: Range;
  importance: Range;
  emotionalImpact: Range;
  verified: boolean;
  from: MomentRequest;
  to: MomentRequest;
}>;

export type RelationshipOrder =
  'MOST_FELT' | 'WARMEST' | 'COLDEST' | 'ATTITUDE' | 'PROXIMITY' | 'MOST_RECENT';

function within(range: Range | null | undefined, value: number | undefined): boolean {
  if (!range) return true;
  return (
    value !== undefined && value >= (range.min ?? -Infinity) && value <= (range.max ?? Infinity)
  );
}

function among<T>(allowed: readonly T[] | null | undefined, value: T | undefined): boolean {
  return !allowed || (value !== undefined && allowed.includes(value));
}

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

const rankings = new WeakMap<readonly Relationship[], Map<string, readonly Relationship[]>>();

/** Among equals, the pair with the longer history comes first. A view's list is ranked once in each order. */
function ranked(
  relationships: readonly Relationship[],
  order: RelationshipOrder,
  dimension?: Dimension | null,
): readonly Relationship[] {
  return getOrMake(
    getOrMake(rankings, relationships, () => new Map()),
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
  relationships: readonly Relationship[],
  where: RelationshipFilter | null | undefined,
  order: RelationshipOrder,
): readonly Relationship[] {
  const all = ranked(relationships, order, where?.dimension);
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

type Test<Told = Interaction> = (told: Told) => boolean;

function subjectTests(view: StoryView, { involving, source, target }: InteractionFilter): Test[] {
  const playing = (name: string, parts: readonly ('source' | 'target')[]): Test => {
    const members = view.find(name)?.members ?? [];
    return (interaction) => parts.some((part) => members.includes(interaction[part]));
  };
  return [
    ...(involving ?? []).map((name) => playing(name, ['source', 'target'])),
    ...(source == null ? [] : [playing(source, ['source'])]),
    ...(target == null ? [] : [playing(target, ['target'])]),
  ];
}

/** A chapter bounds when the reader learns of it, and a day or date when it happened. */
function momentTests(
  { ledger }: StoryView,
  { from, to }: Pick<InteractionFilter, 'from' | 'to'>,
): Test<Placement>[] {
  const tests: Test<Placement>[] = to ? [lensAt(ledger, parseMoment(to)).shows] : [];
  if (!from) return tests;
  const start = parseMoment(from);
  if (start.chapter === undefined) {
    const day = ledger.calendar.dayOf(start);
    return [...tests, (interaction) => interaction.day >= day];
  }
  const before = lensAt(ledger, { chapter: start.chapter - 1 });
  return [...tests, (interaction) => !before.shows(interaction)];
}

function tagTests({ tags }: Pick<InteractionFilter, 'tags'>): Test<Interaction | StoryEvent>[] {
  return (
    tags
      ?.map(foldName)
      .map((tag) => (told) => told.tags?.some((own) => foldName(own) === tag) ?? false) ?? []
  );
}

export type EventFilter = Pick<InteractionFilter, 'involving' | 'tags' | 'from' | 'to'> &
  Optional<{ kinds: readonly string[]; topic: string }>;

export function eventTest(view: StoryView, where: EventFilter): Test<StoryEvent> {
  const tests: Test<StoryEvent>[] = [...momentTests(view, where), ...tagTests(where)];
  const [kinds, topic] = [
    where.kinds?.map(foldName),
    where.topic == null ? undefined : foldName(where.topic),
  ];
  tests.push(({ kind, topicKey }) => among(kinds, kind) && topicKey === (topic ?? topicKey));
  for (const members of where.involving?.map((name) => view.find(name)?.members ?? []) ?? []) {
    tests.push((event) => subjectsOf(event).some((key) => members.includes(key)));
  }
  return (event) => tests.every((test) => test(event));
}

export function hasAttributes(
  { attributes }: Subject,
  wanted: readonly Attribute[] | null | undefined,
): boolean {
  const isSame = (a: Attribute, b: Attribute) =>
    foldName(a.name) === foldName(b.name) && foldName(a.value) === foldName(b.value);
  return wanted?.every((attribute) => attributes.some((own) => isSame(own, attribute))) ?? true;
}

export function interactionTest(view: StoryView, where: InteractionFilter): Test {
  const tests = [...subjectTests(view, where), ...momentTests(view, where), ...tagTests(where)];
  const { types, ties, dimensions, origins, verified } = where;
  if (types) tests.push((interaction) => types.includes(view.typeOf(interaction)));
  if (ties) tests.push(({ tie }) => among(ties, tie));
  if (dimensions) tests.push((interaction) => dimensions.includes(dimensionOf(interaction)));
  if (origins) tests.push(({ origin }) => origins.includes(origin));
  if (verified != null) tests.push(({ evidence }) => isVerified(evidence) === verified);
  for (const field of [
    'attitude',
    'proximity',
    'confidence',
    'importance',
    'emotionalImpact',
  ] as const) {
    if (where[field]) tests.push((interaction) => within(where[field], interaction[field]));
  }
  return tests.length === 0
    ? () => true
    : (interaction) => tests.every((test) => test(interaction));
}
