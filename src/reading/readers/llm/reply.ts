export interface Usage {
  readonly promptTokens: number;
  readonly completionTokens: number;
}

/** Why a call gave no answer, where asking in another way may give one. */
export interface Fault {
  readonly kind: 'overflow' | 'refusal' | 'thinking' | 'unreadable';
  readonly reason: string;
  /** How much of the prompt a server kept, if it dropped the rest. */
  readonly keptTokens?: number;
}

export interface Reply extends Usage {
  readonly text: string;
  readonly fault?: Fault;
}
