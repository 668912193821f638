export interface Embedder {
  /** Names the vector space. Vectors of different models are never compared. */
  readonly model: string;
  /** How many texts are worth giving it at once. A question may have to wait behind them. */
  readonly batchSize?: number;
  /**
   * One unit-length vector for each text, in order, or undefined for a text that the model refuses.
   * A text's vector does not depend on its neighbours. Rejects with `EMBEDDER_UNAVAILABLE` when the model cannot be had; a later call
   * tries again.
   */
  embed(texts: readonly string[]): Promise<(Float32Array | undefined)[]>;
  /** Calls still waiting are rejected. */
  close(): Promise<void>;
}
