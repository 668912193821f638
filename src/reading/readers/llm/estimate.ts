import type { ChunkPrompt } from './chapter-prompts.js';
import { estimateTokens } from './chunks.js';

export interface Estimate {
  readonly calls: number;
  readonly tokens: number;
  readonly promptTokens: number;
  readonly completionTokens: number;
}

// Fitted to the readings in docs/figures.md.
/** `estimateTokens` is on the high side, since it decides what fits. */
const USUAL_SHARE = 0.8;
/** The known characters, whom a prompt lists only once earlier chapters are read. */
const CAST_TOKENS = 400;
const ANSWER_TOKENS = 500;
const ANSWER_TOKENS_PER_TEXT_TOKEN = 0.05;

/** Repairs and a model's thinking are not counted. */
export function estimateCost(prompts: readonly ChunkPrompt[]): Estimate {
  const total = (tokensOf: (asked: ChunkPrompt) => number) =>
    Math.ceil(prompts.reduce((tokens, asked) => tokens + tokensOf(asked), 0));
  const promptTokens = total(
    ({ prompt: { text, schema } }) =>
      estimateTokens(text + JSON.stringify(schema)) * USUAL_SHARE + CAST_TOKENS,
  );
  const completionTokens = total(
    ({ chunk }) => ANSWER_TOKENS + estimateTokens(chunk.text) * ANSWER_TOKENS_PER_TEXT_TOKEN,
  );
  const tokens = promptTokens + completionTokens;
  return { calls: prompts.length, tokens, promptTokens, completionTokens };
}
