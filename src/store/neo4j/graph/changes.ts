import { isDeepStrictEqual } from 'node:util';
import { emptyLedger, type Ledger } from '../../../domain/ledger/ledger.js';
import type { Action } from '../../../domain/ledger/records.js';
import { keysOfPair } from '../../../domain/pair-key.js';
import { footprintOf, toldIn } from '../../../domain/view/footprint.js';
import type { Subject } from '../../../domain/view/roster.js';
import { StoryView } from '../../../domain/view/story-view.js';
import { getOrCreate } from '../../../platform/collections.js';
import { collecting, type Steps } from '../../../platform/steps.js';
import {
  actionEdge,
  chapterNode,
  edge,
  eventNode,
  interactionNode,
  subjectNode,
} from './elements.js';
import type { Difference, Edge, GraphChanges, GraphPart } from './shapes.js';
import { batchesOf } from './write.js';

type Views = readonly [was: StoryView, is: StoryView];
type Direction = readonly [from: string, to: string];

/** Projects each thing as it was and as it is, so that no kind of entry needs a rule of its own. */
function* difference<Key, Element>(
  [was, is]: Views,
  keys: Iterable<Key>,
  project: (view: StoryView, key: Key) => Element | undefined,
): Steps<Difference<Element>> {
  const [added, changed, outdated, removed]: [Element[], Element[], Element[], Element[]] = [
    [],
    [],
    [],
    [],
  ];
  for (const key of keys) {
    const [old, current] = [project(was, key), project(is, key)];
    if (!old || !current) {
      if (old) removed.push(old);
      if (current) added.push(current);
    } else if (!isDeepStrictEqual(old, current)) {
      changed.push(current);
      outdated.push(old);
    }
    yield;
  }
  return { added, changed, outdated, removed };
}

/** Undefined for a key that is unknown, removed or merged into another. */
function ownSubject({ ledger, roster }: StoryView, key: string): Subject | undefined {
  const known = ledger.cast.subjects.get(key);
  return known && !known.isRemoved && roster.survivorOf(key) === key
    ? roster.subject(key)
    : undefined;
}

/** The keys that stand for those, before or after. */
const survivorsOf = (views: Views, keys: Iterable<string>) =>
  new Set([...keys].flatMap((key) => views.map(({ roster }) => roster.survivorOf(key))));

/** Each direction once. Only pairs that have dealt directly can have an edge, which spares folding every pair of a vote. */
function* directionsIn(
  views: Views,
  pairs: Iterable<string>,
  hubs: Iterable<string>,
): Generator<Direction> {
  const seen = new Map<string, Set<string>>();
  function* bothWays(a: string, b: string) {
    for (const { roster } of views) {
      const [first, second] = [roster.survivorOf(a), roster.survivorOf(b)].sort() as [
        string,
        string,
      ];
      const partners = getOrCreate(seen, first, () => new Set());
      if (first === second || partners.has(second)) continue;
      partners.add(second);
      yield [first, second] as const;
      yield [second, first] as const;
    }
  }
  for (const pair of pairs) yield* bothWays(...(keysOfPair(pair) as [string, string]));
  for (const hub of survivorsOf(views, hubs)) {
    for (const view of views) {
      const { pairs: logs, trails } = view.ledger;
      for (const key of ownSubject(view, hub)?.members ?? [])
        for (const partner of [...logs.partnersOf(key).keys(), ...trails.directPartnersOf(key)])
          yield* bothWays(key, partner);
    }
  }
}

function edgeOf(view: StoryView, [from, to]: Direction): Edge | undefined {
  const [source, target] = [ownSubject(view, from), ownSubject(view, to)];
  const relationship = source && target && view.relationship(source, target);
  return relationship && edge(view, relationship);
}

/** An edge cannot change its type, so it is made anew. */
function retyped({ added, changed, outdated, removed }: Difference<Edge>): Difference<Edge> {
  const isRetyped = (_: Edge, index: number) => changed[index]!.type !== outdated[index]!.type;
  const isKept = (one: Edge, index: number) => !isRetyped(one, index);
  return {
    added: added.concat(changed.filter(isRetyped)),
    changed: changed.filter(isKept),
    outdated: outdated.filter(isKept),
    removed: removed.concat(outdated.filter(isRetyped)),
  };
}

const actionCache = () => new WeakMap<Ledger['actions'], Map<string, Action>>();

const actionsById = ({ actions, lineage }: Ledger) =>
  getOrCreate(lineage.of(actionCache), actions, () => new Map(actions.map((one) => [one.id, one])));

/** The keys of what may have changed. Nodes come before the edges that need them. */
type Scope = {
  subjects: readonly string[];
  chapters: readonly number[];
  told: readonly string[];
  directions: readonly Direction[];
};

function* scopeOf(views: Views): Steps<Scope> {
  const [{ ledger: before }, { ledger: after }] = views;
  const footprint = yield* footprintOf(before, after);
  const inBoth = <Key>(keysOf: (ledger: Ledger) => Iterable<Key>) =>
    new Set([...keysOf(after), ...keysOf(before)]);
  const everyone = () => inBoth(({ cast }) => cast.subjects.keys());
  const hasSameChapters =
    footprint &&
    before.chapters === after.chapters &&
    isDeepStrictEqual(before.extent.chapters, after.extent.chapters);
  return {
    subjects: [...(footprint ? survivorsOf(views, footprint.subjects) : everyone())],
    chapters: hasSameChapters ? [] : [...inBoth(({ extent }) => extent.chapters)],
    told: yield* collecting(yield* toldIn(before, after)),
    directions: yield* collecting(
      footprint?.pairs
        ? directionsIn(views, footprint.pairs, footprint.hubs)
        : directionsIn(views, [], everyone()),
    ),
  };
}

function* changesIn(
  views: Views,
  { subjects = [], chapters = [], told = [], directions = [] }: Partial<Scope>,
): Steps<GraphChanges> {
  return {
    subjects: yield* difference(views, subjects, (view, key) => {
      const subject = ownSubject(view, key);
      return subject && view.isShown(subject) ? subjectNode(view, subject) : undefined;
    }),
    chapters: yield* difference(views, chapters, chapterNode),
    interactions: yield* difference(views, told, (view, id) => {
      const interaction = view.ledger.interactionsById.get(id);
      return interaction && view.showsInteraction(interaction)
        ? interactionNode(view, interaction)
        : undefined;
    }),
    events: yield* difference(views, told, (view, id) => {
      const event = view.ledger.eventsById.get(id);
      return event && eventNode(view, event);
    }),
    actions: yield* difference(views, told, (view, id) => {
      const action = actionsById(view.ledger).get(id);
      return action && actionEdge(view, action);
    }),
    edges: retyped(yield* difference(views, directions, edgeOf)),
  };
}

/** What a commit does to the graph, in parts to be written in order. Each is derived when it is asked for. */
export function* graphChanges(before: Ledger, after: Ledger): Steps<GraphPart[]> {
  const views = [StoryView.of(before), StoryView.of(after)] as const;
  return batchesOf(yield* scopeOf(views)).map((scope) => () => changesIn(views, scope));
}

/** The whole graph, as additions to an empty one. */
export function* wholeGraph(ledger: Ledger): Steps<GraphChanges> {
  const empty = emptyLedger(ledger.story, ledger.incarnation);
  const views = [StoryView.of(empty), StoryView.of(ledger)] as const;
  return yield* changesIn(views, yield* scopeOf(views));
}
