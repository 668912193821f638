import { isDeepStrictEqual } from 'node:util';
import { type Entry, subjectsOf } from '../domain/ledger/entries.js';
import type { Ledger } from '../domain/ledger/ledger.js';
import { pairKey } from '../domain/settings.js';
import type { Relationship } from '../domain/view/relationship.js';
import type { Subject } from '../domain/view/roster.js';
import { StoryView } from '../domain/view/story-view.js';
import type { Difference, GraphChanges } from '../store/graph.js';
import { actionEdge, edge, interactionNode, subjectNode } from './graph-elements.js';

/** The part of a story that a commit can have changed. */
interface Scope {
  readonly subjects: readonly Subject[];
  readonly relationships: readonly Relationship[];
  /** The entries that are as they were, and need no look. */
  readonly settled: Pick<Ledger, 'interactions' | 'actions'>;
}

function wholeStory(view: StoryView): Scope {
  const subjects = view.roster.all();
  return {
    subjects,
    relationships: subjects.flatMap((subject) => view.relationshipsOf(subject)),
    settled: { interactions: [], actions: [] },
  };
}

function keysShownBy(entry: Entry): readonly string[] {
  if (entry.type === 'subject') return [entry.key];
  if (entry.type === 'roles') return [entry.subject];
  return entry.type === 'chapter' ? Object.keys(entry.mentions ?? {}) : subjectsOf(entry);
}

function touchedBy(added: readonly Entry[], settled: Ledger, view: StoryView): Scope {
  const { roster, ledger } = view;
  const known = (keys: readonly string[]) =>
    keys
      .filter((key) => ledger.cast.subjects.has(key) && !ledger.cast.subjects.get(key)?.isRemoved)
      .map((key) => roster.subject(key));
  const subjects = new Set<Subject>();
  const pairs = new Map<string, [Subject, Subject]>();
  for (const entry of added) {
    for (const subject of known(keysShownBy(entry))) subjects.add(subject);
    const [a, b] = known(subjectsOf(entry));
    if (a && b) pairs.set(pairKey(a.key, b.key), [a, b]);
  }
  const relationships = [...pairs.values()].flatMap(([a, b]) =>
    [view.relationship(a, b) ?? [], view.relationship(b, a) ?? []].flat(),
  );
  return { subjects: [...subjects], relationships, settled };
}

function project(view: StoryView, { subjects, relationships, settled }: Scope) {
  return {
    subjects: subjects.filter(view.isShown).map((subject) => subjectNode(view, subject)),
    interactions: view.ledger.interactions
      .slice(settled.interactions.length)
      .filter(view.showsInteraction)
      .map((interaction) => interactionNode(view, interaction)),
    actions: view.ledger.actions
      .slice(settled.actions.length)
      .map((action) => actionEdge(view, action)),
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
  const added = after.entries.slice(before.entries.length);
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
    edges: difference(
      old.edges,
      current.edges,
      ({ source, target, type }) => `${source}\n${target}\n${type}`,
    ),
  };
}
