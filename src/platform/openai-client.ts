import type { ClientOptions, OpenAI } from 'openai';

export interface OpenAiServer {
  readonly baseUrl?: string;
  readonly apiKey?: string;
}

/** Node's own `fetch` gives up after five silent minutes, whatever the client's timeout is. */
async function withLongTimeout(silenceMs: number): Promise<ClientOptions> {
  const { Agent, fetch } = await import('undici');
  const dispatcher = new Agent({ headersTimeout: silenceMs, bodyTimeout: silenceMs });
  return { fetch, fetchOptions: { dispatcher }, timeout: silenceMs };
}

/** `silenceMs` is how long the server may take to begin an answer, or to go on with it. */
export async function connect(
  { baseUrl, apiKey }: OpenAiServer,
  silenceMs?: number,
): Promise<OpenAI> {
  const { default: Client } = await import('openai');
  return new Client({
    baseURL: baseUrl,
    // The client insists on a key, so without one its header is removed instead.
    apiKey: apiKey ?? 'none',
    defaultHeaders: apiKey ? {} : { Authorization: null },
    // The caller decides when to try again.
    maxRetries: 0,
    ...(silenceMs !== undefined && (await withLongTimeout(silenceMs))),
  });
}
