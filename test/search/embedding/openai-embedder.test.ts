import { json } from 'node:stream/consumers';
import { inspect } from 'node:util';
import { createEmbedder } from '../../../src/search/embedding/create-embedder.js';
import { EmbeddedStore } from '../../../src/store/embedded/embedded-store.js';
import { startApi } from '../../support/api.js';
import { useSandbox } from '../../support/sandbox.js';

const sandbox = useSandbox();
const KEY = 'sk-test-0123456789';

const byLength = ({ input }) => ({
  data: input.map((text, index) => ({ index, embedding: [text.length, 4] })).reverse(),
});

async function embedderFor(answer, { status = 200, ...options } = {}) {
  const requests = [];
  const { url } = await sandbox.serve(async (request, response) => {
    const body = await json(request);
    requests.push({ url: request.url, authorization: request.headers.authorization, body });
    const reply = JSON.stringify(await answer(body));
    response.writeHead(status, { 'content-type': 'application/json' }).end(reply);
  });
  const embedder = createEmbedder({ provider: 'openai', baseUrl: `${url}/v1`, ...options });
  return { embedder, requests };
}

it('asks for floats, and returns unit vectors in the order of the texts', async () => {
  const { embedder, requests } = await embedderFor(byLength, { apiKey: KEY });
  expect(await embedder.embed(['abc', 'abcd'])).toEqual([
    Float32Array.of(0.6, 0.8),
    Float32Array.of(Math.SQRT1_2, Math.SQRT1_2),
  ]);
  expect(requests).toEqual([
    {
      url: '/v1/embeddings',
      authorization: `Bearer ${KEY}`,
      body: { model: 'text-embedding-3-small', input: ['abc', 'abcd'], encoding_format: 'float' },
    },
  ]);
});

it('needs no key for a local server, and says that OpenAI needs one', async () => {
  const { embedder, requests } = await embedderFor(byLength);
  await embedder.embed(['a']);
  expect(requests[0].authorization).toBeUndefined();
  await expect(createEmbedder({ provider: 'openai' }).embed(['a'])).rejects.toThrow('need a key');
});

it("keeps every request within OpenAI's limits", async () => {
  const { embedder, requests } = await embedderFor(byLength);
  const texts = ['', ...Array(2_100).fill('a'), ...Array(40).fill('🙂'.repeat(5_000))];
  expect(await embedder.embed(texts)).toHaveLength(texts.length);
  for (const { input } of requests.map(({ body }) => body)) {
    expect(input.length).toBeLessThanOrEqual(2_048);
    expect(Buffer.byteLength(input.join(''))).toBeLessThanOrEqual(300_000);
    const fits = (text) => text && text.isWellFormed() && Buffer.byteLength(text) <= 8_192;
    expect(input.every(fits)).toBe(true);
  }
});

const embeddings = (...lists) => ({ data: lists.map((embedding) => ({ embedding })) });

it.each([
  [{ hello: 'world' }, 'no list of embeddings'],
  [embeddings([1]), '2 texts got 1'],
  [embeddings([1], [null]), 'not a list of numbers'],
  [embeddings([1], 'AAAA'), 'not a list of numbers'],
  [embeddings([1], [0]), 'all zeros'],
  [embeddings([1], [1, 2]), '2 dimensions, not 1'],
  [{ data: Array(2).fill({ index: 0, embedding: [1] }) }, 'missing'],
])('refuses the answer %j', async (answer, reason) => {
  const { embedder } = await embedderFor(() => answer);
  await expect(embedder.embed(['a', 'b'])).rejects.toThrow(reason);
});

it.each([
  [401, 'invalid_request_error', 'Check OPENAI_API_KEY'],
  [404, 'invalid_request_error', '/v1'],
  [429, 'insufficient_quota', 'Add credit'],
  [429, 'requests', 'try again later'],
  [501, 'not_supported_error', '--embeddings'],
])('gives the remedy for %i %s, without the key', async (status, type, remedy) => {
  const refusal = () => ({ error: { type, message: `Refused ${KEY}` } });
  const { embedder } = await embedderFor(refusal, { status, apiKey: KEY });
  const error = await embedder.embed(['a']).catch((thrown) => thrown);
  expect(error.code).toBe('EMBEDDER_UNAVAILABLE');
  expect(error.message).toContain(remedy);
  expect(inspect(error, { depth: null })).not.toContain(KEY);
});

it('rejects a waiting call when closed', async () => {
  const { embedder } = await embedderFor(() => new Promise(() => embedder.close()));
  await expect(embedder.embed(['a'])).rejects.toThrow('closed');
});

describe('a server that refuses some requests', () => {
  async function refusing(refuses) {
    const { url } = await sandbox.serve(async (request, response) => {
      const body = await json(request);
      const [status, reply] = refuses(body.input)
        ? [400, [{ error: { message: 'It is not acceptable.' } }]]
        : [200, byLength(body)];
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
    });
    return createEmbedder({ provider: 'openai', baseUrl: `${url}/v1` });
  }

  it('gets a batch in halves', async () => {
    const embedder = await refusing((input) => input.length > 2);
    expect(await embedder.embed(Array(7).fill('abc'))).toEqual(
      Array(7).fill(Float32Array.of(0.6, 0.8)),
    );
  });

  it('is unavailable, with its own words, if it refuses everything', async () => {
    await expect((await refusing(() => true)).embed(['a', 'b'])).rejects.toThrow('not acceptable');
  });

  it('leaves search by meaning working when it refuses one text', async () => {
    const embedder = await refusing((input) => input.some((text) => text.includes('Poison')));
    const api = await startApi(new EmbeddedStore(':memory:'), { embedder });
    sandbox.defer(() => api.close());
    await api.record({ label: 'Kind Word' }, { label: 'Poison Pen' }, { label: 'Old Debt' });
    await api.embedded();
    const search = async (query) =>
      (await api.read(`search(query: "${query}") { byMeaning nodes { interaction { label } } }`))
        .search;
    const found = await search('pen');
    expect([found.byMeaning, found.nodes]).toEqual([
      true,
      expect.arrayContaining([{ interaction: { label: 'Poison Pen' } }]),
    ]);
    expect((await search('Poison')).byMeaning).toBe(false);
    expect((await search('debt')).byMeaning).toBe(true);
  });
});
