import { setTimeout as sleep } from 'node:timers/promises';
import type OpenAI from 'openai';
import { StoryGraphError } from '../../../domain/errors.js';
import { connect, type OpenAiServer } from '../../../platform/openai-client.js';
import { rootCauseOf } from '../../../platform/root-cause.js';
import { estimateTokens } from './chunks.js';
import type { Prompt } from './prompt.js';

/** From the service's own configuration, and never from a request. */
export interface LlmServer extends OpenAiServer {
  readonly model?: string;
  /** Calls at a time. */
  readonly concurrency?: number;
  /** The first pause after a rate limit or an outage. Each later one is twice as long. */
  readonly retryMs?: number;
  /** How long the server may send nothing before the call is made again. */
  readonly silenceMs?: number;
}

export interface Usage {
  readonly promptTokens: number;
  readonly completionTokens: number;
}

/** With a `fault` that a smaller passage may cure, or else the answer. */
interface Reply extends Usage {
  readonly text: string;
  readonly fault?: string;
}

const ATTEMPTS = 6;
/** Quotes must be copied, and local servers sample at 0.8 or more unless they are told. */
const TEMPERATURE = 0.1;
const MIN_SECRET_LENGTH = 12;
const LONGEST_PAUSE_MS = 60_000;
/** Without a GPU, a local server takes many minutes over a prompt before its first word. */
const LOCAL_SILENCE_MS = 30 * 60_000;
/** No tokenizer packs more of our prompts into a token, so a lower count means that text was dropped. */
const MAX_CHARACTERS_PER_TOKEN = 5.5;
const USUAL_CONTEXTS = [2_048, 4_096, 8_192, 16_384];
const TOO_LONG =
  "the prompt did not fit the server's context. Raise that (Ollama: OLLAMA_CONTEXT_LENGTH), or lower --context-tokens";

interface ApiFailure {
  status?: number;
  type?: string;
  code?: string;
  message?: string;
  headers?: Headers;
}

function wasTruncated(prompt: string, counted: number): boolean {
  const fillsContext =
    USUAL_CONTEXTS.some((size) => counted >= size - 1 && counted <= size) &&
    estimateTokens(prompt) > counted * 1.2;
  return counted > 0 && (fillsContext || prompt.length / counted > MAX_CHARACTERS_PER_TOKEN);
}

function faultOf(finish: string | undefined, refusal: string): string | undefined {
  if (refusal || finish === 'content_filter') return 'the model refused to answer';
  if (finish === 'length') return 'the answer was cut off at its token limit';
  return finish ? undefined : 'the answer broke off';
}

/** Streams, so that a slow model can be told from one that has stopped. */
export class Chat {
  private client?: Promise<OpenAI>;
  /** Ollama reads only `max_tokens`, and OpenAI's reasoning models refuse it. */
  private limitField: 'max_tokens' | 'max_completion_tokens';
  /** Those models refuse this too. */
  private temperature: number | undefined;

  constructor(
    private readonly server: LlmServer,
    readonly model: string,
  ) {
    this.limitField = server.baseUrl ? 'max_tokens' : 'max_completion_tokens';
    this.temperature = server.baseUrl ? TEMPERATURE : undefined;
  }

  async ask(prompt: Prompt, maxTokens: number, signal: AbortSignal): Promise<Reply> {
    for (let attempt = 1; ; attempt++) {
      // As this call sends them: another under way may change them.
      const { limitField, temperature } = this;
      try {
        return await this.stream(prompt, maxTokens, signal);
      } catch (error) {
        signal.throwIfAborted();
        const { status, type, code, message = '', headers } = error as ApiFailure;
        if (status === 400 && /context|too long/i.test(`${type} ${code} ${message}`))
          return { text: '', fault: TOO_LONG, promptTokens: 0, completionTokens: 0 };
        if (
          status === 400 &&
          limitField === 'max_tokens' &&
          message.includes('max_completion_tokens')
        ) {
          this.limitField = 'max_completion_tokens';
          continue;
        }
        if (status === 400 && temperature !== undefined && message.includes('temperature')) {
          this.temperature = undefined;
          continue;
        }
        const isSpent = [type, code].includes('insufficient_quota');
        const mayPass =
          !isSpent && (status === undefined || status >= 500 || [408, 409, 429].includes(status));
        if (!mayPass || attempt >= ATTEMPTS) throw this.explain(error, isSpent);
        const pause =
          Number(headers?.get('retry-after')) * 1_000 ||
          (this.server.retryMs ?? 1_000) * 2 ** (attempt - 1);
        await sleep(Math.min(LONGEST_PAUSE_MS, pause), undefined, { signal });
      }
    }
  }

  private async stream(
    { text: content, schema }: Prompt,
    maxTokens: number,
    signal: AbortSignal,
  ): Promise<Reply> {
    const { baseUrl, silenceMs = baseUrl ? LOCAL_SILENCE_MS : undefined } = this.server;
    const client = await (this.client ??= connect(this.server, silenceMs));
    const stream = await client.chat.completions.create(
      {
        model: this.model,
        messages: [{ role: 'user', content }],
        response_format: {
          type: 'json_schema',
          json_schema: { name: 'reading', strict: true, schema },
        },
        temperature: this.temperature,
        stream: true,
        stream_options: { include_usage: true },
        [this.limitField]: maxTokens,
      },
      // The client never takes its listener off the signal that it is given.
      { signal: AbortSignal.any([signal]) },
    );
    let [text, refusal] = ['', ''];
    let finish: string | undefined;
    let usage: OpenAI.CompletionUsage | undefined;
    for await (const { choices: [choice] = [], usage: counted } of stream) {
      text += choice?.delta?.content ?? '';
      refusal += choice?.delta?.refusal ?? '';
      finish = choice?.finish_reason ?? finish;
      usage = counted ?? usage;
    }
    signal.throwIfAborted();
    return {
      text: this.withoutKey(text),
      fault: wasTruncated(content, usage?.prompt_tokens ?? 0) ? TOO_LONG : faultOf(finish, refusal),
      promptTokens: usage?.prompt_tokens ?? estimateTokens(content),
      completionTokens: usage?.completion_tokens ?? estimateTokens(text),
    };
  }

  /** A local server's key is often a plain word, which a book may well hold. */
  private withoutKey(text: string): string {
    const { apiKey = '' } = this.server;
    return apiKey.length >= MIN_SECRET_LENGTH ? text.replaceAll(apiKey, '[key]') : text;
  }

  /** The cause is not attached: a server may echo the key, and causes get logged. */
  private explain(error: unknown, isSpent: boolean): StoryGraphError {
    const { status } = error as ApiFailure;
    const { apiKey } = this.server;
    const remedy = isSpent
      ? 'Its quota is spent.'
      : status === 401 || status === 403
        ? 'Check OPENAI_API_KEY.'
        : 'Check --model and OPENAI_BASE_URL.';
    // A refusal of the key may quote part of it.
    const cause =
      status === 401
        ? 'the key was refused'
        : (apiKey ? rootCauseOf(error).replaceAll(apiKey, '[key]') : rootCauseOf(error)).slice(
            0,
            300,
          );
    return new StoryGraphError(
      'MODEL_UNAVAILABLE',
      `Asking ${this.model} failed: ${cause}. ${remedy} Reading the file again goes on from here.`,
    );
  }
}
