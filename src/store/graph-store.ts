import type { GraphChanges, StoredNode } from './neo4j/graph/shapes.js';
import type { Position } from './store.js';

export interface GraphRepair {
  /** Nodes that do not follow from the ledger. */
  readonly strays: readonly string[];
  /** Each is written whole or not at all, so that a repair that stops leaves the graph no worse. */
  readonly steps: readonly {
    /** Nodes that first lose the label of their kind, and their outgoing edges of `edgeTypes`. */
    readonly cleared: readonly string[];
    readonly changes: GraphChanges;
  }[];
  readonly edgeTypes: readonly string[];
}

/** The graph that people browse, which anyone with Cypher may have changed. */
export interface GraphStore {
  /** It may see a write half done. */
  read(incarnation: string): Promise<StoredNode[]>;
  /** Works in batches, and gives up once the story has moved on from `position`. */
  repair(story: string, position: Position, repair: GraphRepair): Promise<void>;
  /** Takes the story off the list of outdated ones. */
  markCurrent(story: string): Promise<void>;
}
