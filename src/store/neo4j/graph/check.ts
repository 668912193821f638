import { isDeepStrictEqual } from 'node:util';
import { type Finding, shown } from '../../../domain/finding.js';
import { type Ledger } from '../../../domain/ledger/ledger.js';
import { VERBS } from '../../../domain/verbs.js';
import { Roster } from '../../../domain/view/roster.js';
import { RELATIONSHIP_TYPES } from '../../../domain/vocabulary.js';
import { chunksOf, getOrCreate, groupBy } from '../../../platform/collections.js';
import type { Steps } from '../../../platform/steps.js';
import type { GraphRepair } from '../../graph-store.js';
import { wholeGraph } from './changes.js';
import type { Difference, GraphChanges, StoredNode } from './shapes.js';

export interface GraphCheck {
  readonly nodesChecked: number;
  readonly edgesChecked: number;
  readonly findings: readonly Finding[];
  /** What would put it right. */
  readonly repair: () => GraphRepair;
}

/** A node or an edge, derived or stored. Two with one id stand for the same thing. */
interface Element {
  readonly id: string;
  /** The key of the node, or of the one that the edge leaves. */
  readonly node: string;
  readonly name: () => string;
  readonly properties: Readonly<Record<string, unknown>>;
}

type Link = { source: string } & StoredNode['edges'][number];

const NODE_LABELS = ['Character', 'Concept', 'Entity', 'Chapter', 'Interaction', 'Event'];
/** Edges of any other type are someone's own, and none of our business. */
const EDGE_TYPES = new Set([
  ...RELATIONSHIP_TYPES,
  ...Object.keys(VERBS),
  'SOURCE',
  'TARGET',
  'CITES',
  'PARTICIPANT',
]);
/** A fold that went on from an earlier one may round otherwise than a fresh one. */
const TOLERANCE = 1e-9;
const NODES_PER_STEP = 50;

const adding = <Element>(added: readonly Element[]): Difference<Element> => ({
  added,
  changed: [],
  outdated: [],
  removed: [],
});

function derivedNodes({
  subjects,
  chapters,
  interactions,
  events,
}: GraphChanges): Omit<StoredNode, 'edges'>[] {
  const labelOf = (kind: string) => NODE_LABELS.filter((label) => label.toUpperCase() === kind);
  return [
    ...subjects.added.map((node) => ({ ...node, labels: labelOf(node.kind) })),
    ...chapters.added.map((node) => ({ ...node, labels: ['Chapter'] })),
    ...interactions.added.map((node) => ({ ...node, labels: ['Interaction'] })),
    ...events.added.map((node) => ({ ...node, labels: ['Event'] })),
  ];
}

function derivedLinks({ edges, actions, interactions, events }: GraphChanges): Link[] {
  return [
    ...edges.added,
    ...actions.added.map((action) => ({ ...action, source: action.actor, type: action.verb })),
    ...interactions.added.flatMap(({ key, source, target, chapter }) => [
      { source: key, type: 'SOURCE', target: source, properties: {} },
      { source: key, type: 'TARGET', target, properties: {} },
      ...(chapter === null
        ? []
        : [{ source: key, type: 'CITES', target: chapter, properties: {} }]),
    ]),
    ...events.added.flatMap(({ key, parts }) =>
      parts.flatMap(({ name: part, keys }) =>
        keys.map((target) => ({ source: key, type: 'PARTICIPANT', target, properties: { part } })),
      ),
    ),
  ];
}

/** As the store gives it back: UTF-8 has no half of a surrogate pair. */
function asStored(value: unknown): unknown {
  if (typeof value === 'bigint') return Number(value);
  if (typeof value === 'string') return value.toWellFormed();
  return Array.isArray(value) ? value.map(asStored) : (value ?? undefined);
}

function differences(derived: Element, stored: Element): string[] {
  return Object.entries(derived.properties).flatMap(([name, value]) => {
    const [wanted, found] = [asStored(value), stored.properties[name]];
    const isSame =
      typeof wanted === 'number' && typeof found === 'number'
        ? Math.abs(wanted - found) <= TOLERANCE
        : isDeepStrictEqual(wanted, found);
    return isSame ? [] : `${name} is ${shown(found)}, and should be ${shown(wanted)}`;
  });
}

function compare(kind: 'NODE' | 'EDGE', derived: readonly Element[], stored: readonly Element[]) {
  const unmatched = new Map<string, Element[]>();
  for (const element of stored) getOrCreate(unmatched, element.id, () => []).push(element);
  const finding = ({ node, name }: Element, wrong: string) => ({
    kind,
    node,
    message: `The ${kind.toLowerCase()} ${name()} ${wrong}.`,
  });
  const findings = derived.flatMap((element) => {
    const twin = unmatched.get(element.id)?.pop();
    if (!twin) return finding(element, 'is missing');
    const wrong = differences(element, twin);
    return wrong.length > 0 ? finding(element, `is wrong: ${wrong.join('; ')}`) : [];
  });
  const extra = [...unmatched.values()].flat();
  return [
    ...findings,
    ...extra.map((element) => finding(element, 'does not follow from the ledger')),
  ];
}

/** Each faulty node is written again, with all the edges that leave it. */
function repairOf(
  derived: GraphChanges,
  faulty: ReadonlySet<string>,
  stored: readonly StoredNode[],
): GraphRepair {
  const [wanted, present] = [derivedNodes(derived), stored].map(
    (nodes) => new Set(nodes.map(({ key }) => key)),
  );
  const byNode = <Element>({ added }: Difference<Element>, keyOf: (one: Element) => string) => {
    const elements = groupBy(added, keyOf);
    return (keys: readonly string[]) => keys.flatMap((key) => elements.get(key) ?? []);
  };
  const nodes = <Node extends { key: string }>(all: Difference<Node>) => {
    const of = byNode(all, ({ key }) => key);
    return (keys: readonly string[]) => ({
      ...adding(of(keys.filter((key) => !present!.has(key)))),
      changed: of(keys.filter((key) => present!.has(key))),
    });
  };
  const [subjects, chapters] = [nodes(derived.subjects), nodes(derived.chapters)];
  const [interactions, events] = [nodes(derived.interactions), nodes(derived.events)];
  const edges = byNode(derived.edges, ({ source }) => source);
  const actions = byNode(derived.actions, ({ actor }) => actor);
  const changesOf = (ends: readonly string[], keys: readonly string[]) => ({
    subjects: subjects(ends),
    chapters: chapters(ends),
    interactions: interactions(keys),
    events: events(keys),
    edges: adding(edges(keys)),
    actions: adding(actions(keys)),
  });
  const groupsOf = (keys: readonly string[]) => [...chunksOf(keys, NODES_PER_STEP)];
  // Missing subjects and chapters come first, since other nodes' edges lead to them.
  const ends = [...derived.subjects.added, ...derived.chapters.added].map(({ key }) => key);
  return {
    strays: [...present!].filter((key) => !wanted!.has(key)),
    steps: [
      ...groupsOf(ends.filter((key) => !present!.has(key))).map((keys) => ({
        cleared: [],
        changes: changesOf(keys, []),
      })),
      ...groupsOf([...faulty]).map((keys) => ({ cleared: keys, changes: changesOf(keys, keys) })),
    ],
    edgeTypes: [...EDGE_TYPES],
  };
}

/** Derives the whole graph anew, and holds the stored one to it. */
export function* checkGraph(ledger: Ledger, stored: readonly StoredNode[]): Steps<GraphCheck> {
  const derived = yield* wholeGraph(ledger);
  const nameOf = (key: string | undefined) =>
    key !== undefined && ledger.cast.subjects.has(key)
      ? Roster.of(ledger.cast).subject(key).name
      : (key ?? 'outside the story');
  const node = ({ key, labels, properties }: Omit<StoredNode, 'edges'>): Element => ({
    id: key,
    node: key,
    name: () => `(${nameOf(key)})`,
    properties: { ...properties, labels: labels.filter((label) => NODE_LABELS.includes(label)) },
  });
  const edge = ({ source, type, target, properties }: Link): Element => ({
    id: JSON.stringify([source, type, target, asStored(properties.key ?? properties.part)]),
    node: source,
    name: () => `(${nameOf(source)})-[:${type}]->(${nameOf(target)})`,
    properties,
  });
  const storedLinks = stored.flatMap(({ key, edges }) =>
    edges.filter(({ type }) => EDGE_TYPES.has(type)).map((link) => ({ ...link, source: key })),
  );
  const [nodes, edges] = [derivedNodes(derived).map(node), derivedLinks(derived).map(edge)];
  const faults = [
    ...compare('NODE', nodes, stored.map(node)),
    ...compare('EDGE', edges, storedLinks.map(edge)),
  ];
  return {
    nodesChecked: nodes.length,
    edgesChecked: edges.length,
    findings: faults.map(({ kind, message }) => ({ kind, message })),
    repair: () => repairOf(derived, new Set(faults.map((fault) => fault.node)), stored),
  };
}
