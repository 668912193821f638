import type OpenAI from 'openai';
import { StoryGraphError } from '../../../domain/errors.js';
import { connect, type OpenAiServer } from '../../../platform/openai-client.js';
import { rootCauseOf } from '../../../platform/root-cause.js';
import type { Embedder } from '../embedder.js';
import { closedError, unavailable } from '../unavailable.js';
import { BLANK, toBatches } from './batches.js';
import { readVectors } from './read-vectors.js';

/** Long enough for a local server to load its model. */
const REQUEST_TIMEOUT_MS = 120_000;
const QUOTED_CAUSE_LENGTH = 300;

/** The server may have objected to what was sent, and may take less of it. */
class Refusal extends StoryGraphError {}

/** OpenRouter answers a filtered text with 403, and llama.cpp one that is too long with 500. */
function isAboutInput(error: unknown): boolean {
  const { status = 0, message = '' } = Object(error) as { status?: number; message?: string };
  const namesInput = /too (large|long)|batch size|context length|moderation|flagged/i.test(message);
  return [400, 413, 422].includes(status) || ([403, 500].includes(status) && namesInput);
}

export class OpenAiEmbedder implements Embedder {
  private client: Promise<OpenAI> | undefined;
  private dimensions: number | undefined;
  private readonly requests = new Set<AbortController>();
  private closed = false;
  /** Gemini takes no more. */
  readonly batchSize = 100;

  constructor(
    readonly model: string,
    private readonly server: OpenAiServer,
  ) {}

  async embed(texts: readonly string[]): Promise<(Float32Array | undefined)[]> {
    const vectors: (Float32Array | undefined)[] = [];
    for (const batch of toBatches(texts)) vectors.push(...(await this.embedBatch(batch)));
    return vectors;
  }

  close(): Promise<void> {
    this.closed = true;
    for (const request of this.requests) request.abort();
    return Promise.resolve();
  }

  /** Halves a batch that is refused, until the texts that cause it stand alone. */
  private async embedBatch(input: string[]): Promise<(Float32Array | undefined)[]> {
    try {
      return await this.request(input);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    // A server that refuses even this would refuse any text.
    await this.request([BLANK]);
    if (input.length === 1) return [undefined];
    const half = Math.ceil(input.length / 2);
    return [
      ...(await this.embedBatch(input.slice(0, half))),
      ...(await this.embedBatch(input.slice(half))),
    ];
  }

  private async request(input: string[]): Promise<Float32Array[]> {
    if (this.closed) throw closedError();
    if (!this.server.apiKey && !this.server.baseUrl) {
      throw unavailable(
        'OpenAI embeddings need a key. Set OPENAI_API_KEY, or OPENAI_BASE_URL for a local server.',
      );
    }
    const request = new AbortController();
    // The client's own timeout ends with the headers; this one covers the body too.
    const timer = setTimeout(() => request.abort(), REQUEST_TIMEOUT_MS);
    this.requests.add(request);
    try {
      const client = await (this.client ??= connect(this.server));
      const answer = await client.embeddings.create(
        { model: this.model, input, encoding_format: 'float' },
        { signal: request.signal },
      );
      return readVectors(answer, input.length).map((vector) => this.checkDimensions(vector));
    } catch (error) {
      if (this.closed) throw closedError();
      const timedOut = request.signal.aborted;
      throw this.explain(timedOut ? `no answer in ${REQUEST_TIMEOUT_MS / 1000} s` : error);
    } finally {
      clearTimeout(timer);
      this.requests.delete(request);
    }
  }

  private checkDimensions(vector: Float32Array): Float32Array {
    this.dimensions ??= vector.length;
    if (vector.length !== this.dimensions) {
      throw new Error(`an embedding has ${vector.length} dimensions, not ${this.dimensions}`);
    }
    return vector;
  }

  /** The cause is not attached: a server may echo the key, and causes get logged. */
  private explain(error: unknown): Error {
    const { apiKey } = this.server;
    const cause = apiKey ? rootCauseOf(error).replaceAll(apiKey, '[key]') : rootCauseOf(error);
    const message = `Embedding with ${this.model} failed: ${cause.slice(0, QUOTED_CAUSE_LENGTH)}. ${remedyFor(error)}`;
    return isAboutInput(error)
      ? new Refusal('EMBEDDER_UNAVAILABLE', message)
      : unavailable(message);
  }
}

function remedyFor(error: unknown): string {
  const { status, type } = Object(error) as { status?: number; type?: string };
  if (type === 'insufficient_quota') return 'Add credit to the account, or use the local model.';
  if (status === 401 || status === 403) return 'Check OPENAI_API_KEY.';
  if (status === 404) return "Check the model's name, and that the base URL ends in /v1.";
  if (status === 429) return 'The server is limiting requests; try again later.';
  if (status === 501) return 'Start the server with embeddings on (llama.cpp: --embeddings).';
  return 'Check that the server is running, and that it serves this embedding model.';
}
