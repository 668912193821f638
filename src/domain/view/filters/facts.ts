import type { Dimension } from '../../dimensions.js';
import { isVerified } from '../../evidence/evidence.js';
import type { Nullable } from '../../fields.js';
import { subjectsOf } from '../../ledger/entries.js';
import type { StoryEvent } from '../../ledger/events/story-event.js';
import type { Interaction, Placement } from '../../ledger/records.js';
import { foldName } from '../../names.js';
import type { Origin } from '../../provenance.js';
import type { Tie } from '../../ties.js';
import type { MomentRequest } from '../../time.js';
import type { RelationshipType } from '../../vocabulary.js';
import { dimensionOf } from '../bond.js';
import { lensAt, parseMoment } from '../lens.js';
import type { StoryView } from '../story-view.js';
import { among, type Range, within } from './criteria.js';

export type InteractionFilter = Nullable<{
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
  const tests: Test<Placement>[] = to ? [lensAt(ledger, parseMoment(ledger, to)).shows] : [];
  if (!from) return tests;
  const start = parseMoment(ledger, from);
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
  Nullable<{ kinds: readonly string[]; topic: string }>;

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
