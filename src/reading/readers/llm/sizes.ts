/** Hosted models have at least this much. One that has less says so, and is then given less. */
export const HOSTED_CONTEXT_TOKENS = 128_000;
/** Ollama's default, past which it drops text without a word. */
export const LOCAL_CONTEXT_TOKENS = 4_096;
/** What OpenAI advises to keep for a model's reasoning, which counts against the answer's limit. */
export const THINKING_TOKENS = 25_000;

/** The context's shares. What they leave is for the instructions and the cast. */
const TEXT_SHARE = 0.2;
const ANSWER_SHARE = 0.35;
/** Models skim a longer passage, however large their context. */
const MAX_TEXT_TOKENS = 14_000;
const MAX_ANSWER_TOKENS = 16_000;

export interface Sizes {
  readonly textTokens: number;
  readonly answerTokens: number;
  readonly hasRoomToThink: boolean;
}

export function sizesFor(contextTokens: number): Sizes {
  const textTokens = Math.min(MAX_TEXT_TOKENS, Math.floor(contextTokens * TEXT_SHARE));
  const answerTokens = Math.min(MAX_ANSWER_TOKENS, Math.floor(contextTokens * ANSWER_SHARE));
  return {
    textTokens,
    answerTokens,
    hasRoomToThink: contextTokens >= 2 * textTokens + answerTokens + THINKING_TOKENS,
  };
}

/** The context to try after an overflow. `keptTokens` is how much a server that truncates kept. */
export function smallerContext(contextTokens: number, keptTokens = Infinity): number {
  const guess = Math.min(contextTokens / 4, 2 ** Math.ceil(Math.log2(keptTokens)));
  return Math.min(contextTokens, Math.max(LOCAL_CONTEXT_TOKENS, Math.floor(guess)));
}
