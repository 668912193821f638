export interface StoredVector {
  readonly entry: string;
  /** Of the description that was embedded. The vector is stale once that has changed. */
  readonly digest: string;
  readonly vector: Float32Array;
}

export interface VectorPosition {
  /** Changes whenever the story's vectors start afresh. */
  readonly generation: string;
  readonly revision: number;
}

export interface VectorTail extends VectorPosition {
  /** Undefined until the first vector is written. */
  readonly model: string | undefined;
  /** Those written since the known position, or all if its generation is gone. */
  readonly vectors: readonly StoredVector[];
}

export interface VectorStore {
  /** Undefined when there is no such story. */
  read(story: string, known?: VectorPosition): Promise<VectorTail | undefined>;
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
