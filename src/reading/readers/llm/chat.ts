import { setTimeout as sleep } from 'node:timers/promises';
import type OpenAI from 'openai';
import { connect, type OpenAiServer } from '../../../platform/openai-client.js';
import {
  type ApiFailure,
  explain,
  faultOfAnswer,
  faultOfCount,
  faultOfError,
  isBadRequest,
  isTransient,
} from './chat-errors.js';
import { estimateTokens } from './chunks.js';
import { type Dialect, firstDialect, simplerDialect } from './dialect.js';
import type { Reply } from './reply.js';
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

interface Limit {
  readonly maxTokens: number;
  readonly hasRoomToThink: boolean;
}

const ATTEMPTS = 6;
/** Quotes must be copied, and local servers sample at 0.8 or more unless they are told. */
const TEMPERATURE = 0.1;
const MIN_SECRET_LENGTH = 12;
const LONGEST_PAUSE_MS = 60_000;
/** Without a GPU, a local server takes many minutes over a prompt before its first word. */
const LOCAL_SILENCE_MS = 30 * 60_000;

/** A local server's key is often a plain word, which a book may well hold. */
function secretOf({ apiKey = '' }: LlmServer): string | undefined {
  return apiKey.length >= MIN_SECRET_LENGTH ? apiKey : undefined;
}

/** A server that one pays for, as against a local one, which mostly has a small context. */
export function isHosted(server: LlmServer): boolean {
  return !server.baseUrl || server.baseUrl.startsWith('https:') || secretOf(server) !== undefined;
}

/** Streams, so that a slow model can be told from one that has stopped. */
export class Chat {
  private client?: Promise<OpenAI>;
  private dialect: Dialect;

  constructor(
    private readonly server: LlmServer,
    readonly name: string,
  ) {
    this.dialect = firstDialect(!server.baseUrl);
  }

  async ask(prompt: Prompt, limit: Limit, signal: AbortSignal): Promise<Reply> {
    for (let attempt = 1; ;) {
      // As this call sends it: another under way may change it.
      const { dialect } = this;
      const maxTokens = Math.min(limit.maxTokens, dialect.highestLimit);
      try {
        return await this.stream(prompt, { ...limit, maxTokens }, dialect, signal);
      } catch (error) {
        signal.throwIfAborted();
        const failure = error as ApiFailure;
        const fault = faultOfError(failure);
        if (fault) return { text: '', fault, promptTokens: 0, completionTokens: 0 };
        const simpler =
          isBadRequest(failure) && simplerDialect(dialect, maxTokens, failure.message ?? '');
        if (simpler) {
          if (this.dialect === dialect) this.dialect = simpler;
          continue;
        }
        if (!isTransient(failure) || attempt >= ATTEMPTS)
          throw explain(error, this.name, this.server.apiKey);
        const pause =
          Number(failure.headers?.get('retry-after')) * 1_000 ||
          (this.server.retryMs ?? 1_000) * 2 ** (attempt - 1);
        await sleep(Math.min(LONGEST_PAUSE_MS, pause), undefined, { signal });
        attempt += 1;
      }
    }
  }

  private async stream(
    { text: content, schema }: Prompt,
    { maxTokens, hasRoomToThink }: Limit,
    { format, ...dialect }: Dialect,
    signal: AbortSignal,
  ): Promise<Reply> {
    const { baseUrl, silenceMs = baseUrl ? LOCAL_SILENCE_MS : undefined } = this.server;
    const client = await (this.client ??= connect(this.server, silenceMs));
    const stream = await client.chat.completions.create(
      {
        model: this.name,
        messages: [{ role: 'user', content }],
        stream: true,
        [dialect.limitField]: maxTokens,
        ...(format === 'json_object' && { response_format: { type: format } }),
        ...(format === 'json_schema' && {
          response_format: { type: format, json_schema: { name: 'reading', strict: true, schema } },
        }),
        ...(dialect.setsTemperature && { temperature: TEMPERATURE }),
        // Thinking is paid for as output, and reading needs little of it.
        ...(dialect.setsEffort && { reasoning_effort: hasRoomToThink ? 'low' : 'none' }),
        ...(dialect.asksForUsage && { stream_options: { include_usage: true } }),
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
    const secret = secretOf(this.server);
    return {
      text: secret ? text.replaceAll(secret, '[key]') : text,
      fault:
        faultOfCount(content, usage?.prompt_tokens ?? 0, isHosted(this.server)) ??
        faultOfAnswer(text, finish, refusal !== ''),
      promptTokens: usage?.prompt_tokens ?? estimateTokens(content),
      completionTokens: usage?.completion_tokens ?? estimateTokens(text),
    };
  }
}
