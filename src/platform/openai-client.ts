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

type Fetch = NonNullable<ClientOptions['fetch']>;

/** The client would lose Gemini's errors, which come in an array, and LM Studio's, which have status 200. */
function withUsualErrors(send: Fetch): Fetch {
  return async (...request) => {
    const response = await send(...request);
    const { ok, status, headers } = response;
    if (!headers.get('content-type')?.includes('json')) return response;
    const text = await response.text();
    const [, single = text] = /^\s*\[([^]*)\]\s*$/.exec(text) ?? [];
    const isError = /^\s*\{\s*"error"\s*:\s*["{]/.test(single);
    return new Response(isError ? single : text, { status: ok && isError ? 400 : status, headers });
  };
}

/** `silenceMs` is how long the server may take to begin an answer, or to go on with it. */
export async function connect(
  { baseUrl, apiKey }: OpenAiServer,
  silenceMs?: number,
): Promise<OpenAI> {
  const { default: Client } = await import('openai');
  const options = silenceMs === undefined ? {} : await withLongTimeout(silenceMs);
  return new Client({
    baseURL: baseUrl,
    // The client insists on a key, so without one its header is removed instead.
    apiKey: apiKey ?? 'none',
    defaultHeaders: apiKey ? {} : { Authorization: null },
    // The caller decides when to try again.
    maxRetries: 0,
    ...options,
    fetch: withUsualErrors(options.fetch ?? fetch),
  });
}
