import type { Steps } from '../../../platform/steps.js';
import type { Verb } from '../../../domain/verbs.js';
import type { RelationshipType, SubjectKind } from '../../../domain/vocabulary.js';

/** Null for an absent property. A bigint is stored as an integer, and a number as a float. */
export type Properties = Readonly<
  Record<string, string | number | bigint | boolean | readonly string[] | null>
>;

export interface SubjectNode {
  readonly key: string;
  readonly kind: SubjectKind;
  readonly properties: Properties;
}

export interface ChapterNode {
  readonly key: string;
  readonly properties: Properties;
}

export interface InteractionNode {
  readonly key: string;
  readonly source: string;
  readonly target: string;
  /** The key of the chapter that its evidence cites. */
  readonly chapter: string | null;
  readonly properties: Properties;
}

export interface EventNode {
  readonly key: string;
  readonly parts: readonly { readonly name: string; readonly keys: readonly string[] }[];
  readonly properties: Properties;
}

export interface Edge {
  readonly source: string;
  readonly target: string;
  readonly type: RelationshipType;
  readonly properties: Properties;
}

export interface ActionEdge {
  readonly key: string;
  readonly actor: string;
  /** The actor again, for an action that has no target. */
  readonly target: string;
  readonly verb: Verb;
  readonly properties: Properties;
}

export interface Difference<T> {
  readonly added: readonly T[];
  readonly changed: readonly T[];
  /** What the changed ones were before. */
  readonly outdated: readonly T[];
  readonly removed: readonly T[];
}

/** What a commit does to the graph that people browse. */
export interface GraphChanges {
  readonly subjects: Difference<SubjectNode>;
  readonly chapters: Difference<ChapterNode>;
  readonly interactions: Difference<InteractionNode>;
  readonly events: Difference<EventNode>;
  readonly edges: Difference<Edge>;
  readonly actions: Difference<ActionEdge>;
}

/** Derives as many changes as one statement writes. */
export type GraphPart = () => Steps<GraphChanges>;

/** A node as it is found in the store, where anyone may have changed it. */
export interface StoredNode {
  readonly key: string;
  readonly labels: readonly string[];
  readonly properties: Readonly<Record<string, unknown>>;
  /** Those that leave it. The target is undefined where it is not of this story. */
  readonly edges: readonly {
    readonly type: string;
    readonly target: string | undefined;
    readonly properties: Readonly<Record<string, unknown>>;
  }[];
}
