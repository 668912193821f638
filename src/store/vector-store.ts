export interface StoredVector {
  readonly entry: string;
  /** Of the description that was embedded. The vector is stale once that has changed. */
  readonly digest: string;
  readonly vector: Float32Array;
}

/** A stored vector, perhaps without its numbers. */
export type KnownVector = Omit<StoredVector, 'vector'> & { readonly vector?: Float32Array };

export interface VectorPosition {
  /** Changes whenever the story's vectors start afresh. */
  readonly generation: string;
  readonly revision: number;
}

export interface VectorTail extends VectorPosition {
  /** Undefined until the first vector is written. */
  readonly model: string | undefined;
  /** Those written since the known position, or from the start if its generation is gone. */
  readonly vectors: readonly KnownVector[];
  /** Many vectors come in parts. Ask again from this position. */
  readonly hasMore?: boolean;
}

export interface VectorStore {
  /** Undefined when there is no such story. */
  read(
    story: string,
    known?: VectorPosition,
    withVectors?: boolean,
  ): Promise<VectorTail | undefined>;
  /** Between the query and each of these entries that has a vector. */
  cosines(
    story: string,
    query: Float32Array,
    entries: readonly string[],
  ): Promise<Map<string, number>>;
  /** Only a store with a vector index has this. It is approximate, may give fewer, and leaves out passages. */
  nearest?(story: string, query: Float32Array, count: number): Promise<string[]>;
  /** Stories that have been written to since they were marked, and that this model may embed. */
  unembedded(model: string): Promise<string[]>;
  /** Notes that nothing waits for a vector at this revision of the ledger. */
  markEmbedded(story: string, generation: string, revision: number): Promise<void>;
  /**
   * Returns the new revision. Writes nothing, and returns undefined, if the generation is gone or
   * the story records another model.
   */
  write(
    story: string,
    generation: string,
    model: string,
    vectors: readonly StoredVector[],
  ): Promise<number | undefined>;
  /** Drops the story's vectors and records the model that is to replace them. */
  reset(story: string, model: string): Promise<void>;
}
