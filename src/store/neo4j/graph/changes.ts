import { isDeepStrictEqual } from 'node:util';
import { type Entry, subjectsOf } from '../../../domain/ledger/entries.js';
import type { Ledger } from '../../../domain/ledger/ledger.js';
import { pairKey } from '../../../domain/pair-key.js';
import type { Relationship } from '../../../domain/view/relationship.js';
import type { Subject } from '../../../domain/view/roster.js';
import { StoryView } from '../../../domain/view/story-view.js';
import { actionEdge, edge, eventNode, interactionNode, subjectNode } from './elements.js';
import type { Difference, GraphChanges } from './shapes.js';

/** The part of a story that a commit can have changed. */
interface Scope {
  readonly subjects: readonly Subject[];
  readonly relationships: readonly Relationship[];
  /** The entries that are as they were, and need no look. */
  readonly settled: Record<'interactions' | 'actions' | 'events', { readonly length: number }>;
}

/** Only pairs that have dealt directly can have an edge, which spares folding every pair of a vote. */
function partnersOf({ ledger, roster }: StoryView, { members }: Subject): Subject[] {
  return members
    .flatMap((key) => [
      ...ledger.pairs.partnersOf(key).keys(),
      ...ledger.trails.directPartnersOf(key),
    ])
    .map((key) => roster.subject(key));
}

function bothWays(
  view: StoryView,
  pairs: readonly (readonly [Subject, Subject])[],
): Relationship[] {
  const distinct = new Map(pairs.map((pair) => [pairKey(pair[0].key, pair[1].key), pair]));
  return [...distinct.values()].flatMap(([a, b]) =>
    [view.relationship(a, b) ?? [], view.relationship(b, a) ?? []].flat(),
  );
}

function allPairsOf(view: StoryView, subjects: Iterable<Subject>): (readonly [Subject, Subject])[] {
  return [...subjects].flatMap((subject) =>
    partnersOf(view, subject).map((partner) => [subject, partner] as const),
  );
}

function wholeStory(view: StoryView): Scope {
  const subjects = view.roster.all();
  return {
    subjects,
    relationships: bothWays(view, allPairsOf(view, subjects)),
    settled: { interactions: [], actions: [], events: [] },
  };
}

function keysShownBy(entry: Entry): readonly string[] {
  if (entry.type === 'subject') return [entry.key];
  if (entry.type === 'roles') return [entry.subject];
  return entry.type === 'chapter' ? Object.keys(entry.mentions ?? {}) : subjectsOf(entry);
}

/** A position may change what any later speech does, so a speech or vote reaches beyond its own pairs. */
const reachesFar = (entry: Entry) =>
  entry.type === 'event' && (entry.topic !== undefined || subjectsOf(entry).length > 2);

function touchedBy(added: readonly Entry[], settled: Ledger, view: StoryView): Scope {
  const {
    roster,
    ledger: { cast },
  } = view;
  const known = (keys: readonly string[]) =>
    [...new Set(keys)]
      .filter((key) => cast.subjects.has(key) && !cast.subjects.get(key)?.isRemoved)
      .map((key) => roster.subject(key));
  const pairs = added
    .filter((entry) => !reachesFar(entry))
    .flatMap((entry) => {
      const [a, b] = known(subjectsOf(entry));
      return a && b ? [[a, b] as const] : [];
    });
  const far = allPairsOf(view, known(added.filter(reachesFar).flatMap(subjectsOf)));
  return {
    subjects: [...new Set(known(added.flatMap(keysShownBy)))],
    relationships: bothWays(view, [...pairs, ...far]),
    settled,
  };
}

function project(view: StoryView, { subjects, relationships, settled }: Scope) {
  return {
    subjects: subjects.filter(view.isShown).map((subject) => subjectNode(view, subject)),
    interactions: view.ledger.interactions
      .from(settled.interactions.length)
      .filter(view.showsInteraction)
      .map((interaction) => interactionNode(view, interaction)),
    actions: view.ledger.actions
      .slice(settled.actions.length)
      .map((action) => actionEdge(view, action)),
    events: view.ledger.events.slice(settled.events.length).map((event) => eventNode(view, event)),
    edges: relationships.flatMap((relationship) => edge(view, relationship) ?? []),
  };
}

function difference<T>(
  before: readonly T[],
  after: readonly T[],
  idOf: (element: T) => string,
): Difference<T> {
  const remaining = new Map(before.map((element) => [idOf(element), element]));
  const [added, changed, outdated]: [T[], T[], T[]] = [[], [], []];
  for (const element of after) {
    const old = remaining.get(idOf(element));
    if (!old) added.push(element);
    else if (!isDeepStrictEqual(old, element)) {
      changed.push(element);
      outdated.push(old);
    }
    remaining.delete(idOf(element));
  }
  return { added, changed, outdated, removed: [...remaining.values()] };
}

/** Projects the story before and after a commit, so that no kind of entry needs a rule of its own. */
export function graphChanges(before: Ledger, after: Ledger): GraphChanges {
  const added = after.entries.from(before.entries.length);
  const projected = (ledger: Ledger) => {
    const view = StoryView.of(ledger);
    return project(
      view,
      before.lineage === after.lineage ? touchedBy(added, before, view) : wholeStory(view),
    );
  };
  const [old, current] = [projected(before), projected(after)];
  return {
    subjects: difference(old.subjects, current.subjects, ({ key }) => key),
    interactions: difference(old.interactions, current.interactions, ({ key }) => key),
    actions: difference(old.actions, current.actions, ({ key }) => key),
    events: difference(old.events, current.events, ({ key }) => key),
    edges: difference(
      old.edges,
      current.edges,
      ({ source, target, type }) => `${source}\n${target}\n${type}`,
    ),
  };
}
