import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { until } from '../support/service.js';
import { generateVector } from './data.js';

export const GENERATED_VECTORS = ['--embeddings', 'openai', '--embedding-model', 'generated'];

const QUIET_MS = 5_000;

/**
 * Speaks OpenAI's embeddings API, so that generated vectors take the path of real ones. `work` is
 * given a function that waits until no more are asked for.
 */
export async function withVectorServer(work) {
  let askedAt = 0;
  const server = createServer(async (request, response) => {
    askedAt = Date.now();
    const { input } = await json(request);
    const data = input.map((text, index) => ({ index, embedding: [...generateVector(text)] }));
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ data }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  process.env.OPENAI_BASE_URL = `http://127.0.0.1:${server.address().port}/v1`;
  process.env.OPENAI_API_KEY = 'none';
  const untilQuiet = () => {
    askedAt = Date.now();
    return until('all are embedded', () => Date.now() - askedAt > QUIET_MS, { seconds: 3_600 });
  };
  try {
    return await work(untilQuiet);
  } finally {
    server.close().closeAllConnections();
  }
}
