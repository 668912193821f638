import { StoryGraphError } from '../../../domain/errors.js';
import { rootCauseOf } from '../../../platform/root-cause.js';
import { estimateTokens } from './chunks.js';
import type { Fault } from './reply.js';

export interface ApiFailure {
  readonly status?: number;
  readonly type?: string;
  readonly code?: string;
  readonly message?: string;
  readonly headers?: Headers;
}

const TOO_LONG =
  "the prompt did not fit the server's context. Raise that (Ollama: OLLAMA_CONTEXT_LENGTH), or lower --context-tokens";
const OVERFLOW =
  /context.{0,3}(length|size|window|overflow)|(exceed|overflow)\w*.{0,20}context|n_ctx|too long|token count.*exceeds/i;
const FILTERED = /content.{0,12}(filter|policy|risk)|moderation|flagged|prohibited.content/i;
const BAD_KEY = /api.?key/i;

/** No tokenizer packs more of our prompts into a token, so a lower count means that text was dropped. */
const MAX_CHARACTERS_PER_TOKEN = 5.5;
const USUAL_CONTEXTS = [2_048, 4_096, 8_192, 16_384, 32_768];
const MAX_CAUSE_LENGTH = 300;

const wordsOf = ({ type, code, message }: ApiFailure) => `${type} ${code} ${message}`;

const isSpent = (failure: ApiFailure) =>
  failure.status === 402 || [failure.type, failure.code].includes('insufficient_quota');

/** The server did not take the request as it was worded. Gemini says so of a wrong key, too. */
export function isBadRequest(failure: ApiFailure): boolean {
  return [400, 422].includes(failure.status ?? 0) && !BAD_KEY.test(wordsOf(failure));
}

export function isTransient(failure: ApiFailure): boolean {
  const { status } = failure;
  return (
    !isSpent(failure) && (status === undefined || status >= 500 || [408, 409, 429].includes(status))
  );
}

/** An error inside a stream, which is how LM Studio reports an overflow, has no status. */
export function faultOfError(failure: ApiFailure): Fault | undefined {
  if (![undefined, 400, 403, 413, 422, 500].includes(failure.status)) return undefined;
  if (FILTERED.test(wordsOf(failure)))
    return { kind: 'refusal', reason: "the host's content filter refused it" };
  if (failure.status === 413 || OVERFLOW.test(wordsOf(failure)))
    return { kind: 'overflow', reason: TOO_LONG };
  return undefined;
}

/**
 * Ollama cuts a prompt to its whole context, or to just over half of it. A host's count is that
 * size only by chance.
 */
export function faultOfCount(
  prompt: string,
  keptTokens: number,
  isHosted: boolean,
): Fault | undefined {
  const isAtLimit =
    !isHosted && USUAL_CONTEXTS.some((size) => keptTokens >= size - 1 && keptTokens <= size + 3);
  const wasCut =
    prompt.length / keptTokens > MAX_CHARACTERS_PER_TOKEN ||
    (isAtLimit && estimateTokens(prompt) > keptTokens * 1.2);
  return keptTokens > 0 && wasCut ? { kind: 'overflow', reason: TOO_LONG, keptTokens } : undefined;
}

/** `finish` is the server's reason for ending the answer. */
export function faultOfAnswer(
  text: string,
  finish: string | undefined,
  isRefused: boolean,
): Fault | undefined {
  if (isRefused || FILTERED.test(finish ?? ''))
    return { kind: 'refusal', reason: 'the model refused to answer' };
  if (finish !== 'length')
    return finish ? undefined : { kind: 'unreadable', reason: 'the answer broke off' };
  return /^\s*($|<think(?![^]*<\/think))/.test(text)
    ? { kind: 'thinking', reason: 'the model spent its whole token limit on thinking' }
    : { kind: 'unreadable', reason: 'the answer was cut off at its token limit' };
}

function remedyFor(failure: ApiFailure): string {
  const { status = 0 } = failure;
  if (isSpent(failure)) return 'Its quota is spent.';
  if (status === 401 || status === 403 || BAD_KEY.test(wordsOf(failure)))
    return 'Check OPENAI_API_KEY.';
  if (status === 429) return 'The host is limiting requests; lower --concurrency, or wait.';
  return status >= 500 ? 'The host is failing.' : 'Check --model and OPENAI_BASE_URL.';
}

/** The cause is not attached: a server may echo the key, and causes get logged. */
export function explain(
  error: unknown,
  model: string,
  apiKey: string | undefined,
): StoryGraphError {
  const failure = error as ApiFailure;
  const told = apiKey ? rootCauseOf(error).replaceAll(apiKey, '[key]') : rootCauseOf(error);
  // A refusal of the key may quote part of it.
  const cause = failure.status === 401 ? 'the key was refused' : told.slice(0, MAX_CAUSE_LENGTH);
  return new StoryGraphError(
    'MODEL_UNAVAILABLE',
    `Asking ${model} failed: ${cause.replace(/\.$/, '')}. ${remedyFor(failure)} Reading the file again goes on from here.`,
  );
}
