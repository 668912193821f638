import { passageOf } from '../../support/chat-server.js';
import { useSandbox } from '../../support/sandbox.js';
import {
  BOOK,
  faithful,
  FILLER,
  KEY,
  LABELS,
  LONG,
  ONE,
  QUOTES,
  SENTENCES,
  settingUp,
} from './set-up.js';

const setUp = settingUp(useSandbox());
const LOCAL = { apiKey: undefined };
const OVERFLOW =
  'Trying to keep the first 5000 tokens when context the overflows. However, the model is loaded with context length of only 4096 tokens.';
const tokensIn = (text) => Math.ceil(text.length / 4.2);
const unread = (requests) =>
  SENTENCES.filter((sentence) => !requests.some(({ prompt }) => prompt.includes(sentence)));

describe.each([
  ['a cut-off answer', { finish: 'length' }, 'cut off'],
  ['a stream that breaks off', { finish: null }, 'broke off'],
  ['prose', { content: 'I enjoyed this chapter.' }, 'not the JSON'],
  ['a silently truncated prompt', { promptTokens: 300 }, 'OLLAMA_CONTEXT_LENGTH'],
  [
    'an overflowing context',
    { status: 400, error: { type: 'exceed_context_size_error', message: 'Too much.' } },
    'did not fit',
  ],
  ['an overflow inside the stream', { streamError: { message: OVERFLOW } }, 'did not fit'],
  ['an overflow under status 200', { status: 200, error: OVERFLOW }, 'did not fit'],
])('%s', (_, fault, reason) => {
  const text = `${ONE}${FILLER.repeat(2)}`;

  it('is tried again on smaller passages', async () => {
    const { server, read, labels } = await setUp((prompt, call) =>
      call === 1 ? fault : faithful(prompt),
    );
    await read(text);
    expect(await labels()).toEqual(['Sworn Allies']);
    expect(passageOf(server.requests[1].prompt).length).toBeLessThan(
      passageOf(server.requests[0].prompt).length,
    );
  });

  it('fails the job if it lasts', async () => {
    const { read } = await setUp(() => fault);
    expect(await read(text)).toMatchObject({
      status: 'FAILED',
      errorCode: 'MODEL_FAILED',
      error: expect.stringContaining(reason),
    });
  });
});

it('asks for a low temperature, unless the server refuses one', async () => {
  const refusal = { status: 400, error: { message: "This model does not take 'temperature'." } };
  const { server, read } = await setUp((prompt, call) => (call === 1 ? refusal : faithful(prompt)));
  expect((await read(ONE)).status).toBe('DONE');
  expect(server.requests.map(({ temperature }) => temperature)).toEqual([0.1, undefined]);
});

it('gives up on an outage even if its last attempt went on a refused setting', async () => {
  const refusal = { status: 400, error: { message: "This model does not take 'temperature'." } };
  const outage = { status: 503, error: {} };
  const { server, read } = await setUp((_, call) => (call === 6 ? refusal : outage));
  expect((await read(ONE)).errorCode).toBe('MODEL_UNAVAILABLE');
  expect(server.requests).toHaveLength(7);
});

it('backs off on rate limits and outages, and changes to the token limit that the server takes', async () => {
  const faults = [
    { status: 429, error: { code: 'rate_limit_exceeded' } },
    { status: 503, error: {} },
    { status: 400, error: { message: "Use 'max_completion_tokens' instead." } },
  ];
  const { server, read } = await setUp((prompt, call) => faults[call - 1] ?? faithful(prompt));
  expect((await read(ONE)).status).toBe('DONE');
  expect(server.requests.map((request) => 'max_tokens' in request)).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

it.each([
  ['before its answer', () => new Promise(() => undefined)],
  ['within its answer', () => ({ stalls: true })],
])('asks again when the server falls silent %s', async (_, silence) => {
  const { server, read, labels } = await setUp(
    (prompt, call) => (call === 1 ? silence() : faithful(prompt)),
    { silenceMs: 1_000 },
  );
  expect((await read(ONE)).status).toBe('DONE');
  expect(server.requests[1].prompt).toBe(server.requests[0].prompt);
  expect(await labels()).toEqual([LABELS[0]]);
});

it.each([
  [{ status: 401, error: { message: `Incorrect API key: ${KEY}` } }, 'Check OPENAI_API_KEY'],
  [
    { status: 429, error: { type: 'insufficient_quota', message: `No credit for ${KEY}` } },
    'quota is spent',
  ],
])('stops at once on %j, and never repeats the key', async (fault, advice) => {
  const { server, api, read } = await setUp(() => fault);
  const job = await read(BOOK);
  expect([job.errorCode, job.error, server.requests.length]).toEqual([
    'MODEL_UNAVAILABLE',
    expect.stringContaining(advice),
    1,
  ]);
  expect(
    JSON.stringify([job, api.errors, await api.service.store.read([{ story: api.story }])]),
  ).not.toContain(KEY);
});

it.each([
  ['a hosted', {}, 3],
  ['a local', LOCAL, 4],
])('gives %s model room to think for 3,000 tokens', async (_, settings, calls) => {
  const { server, read, labels } = await setUp(
    (prompt, _call, { max_tokens }) =>
      max_tokens < 3_500 ? { content: '', finish: 'length' } : faithful(prompt),
    settings,
  );
  await read(BOOK);
  expect([await labels(), server.requests.length]).toEqual([LABELS, calls]);
});

describe.each([
  ['Azure', { status: 400, error: { code: 'content_filter', message: 'It was filtered.' } }],
  ['OpenRouter', { status: 403, error: { message: 'Your input was flagged for "violence".' } }],
  ['a stream', { finish: 'content_filter' }],
  ['the model', { refusal: 'No.' }],
])('a passage that %s refuses', (_, refusal) => {
  it('is narrowed and skipped, with a notice, and the rest is read', async () => {
    const isFiltered = (prompt) => passageOf(prompt).includes(SENTENCES[300]);
    const { server, api, read, labels } = await setUp((prompt) =>
      isFiltered(prompt) ? refusal : faithful(prompt),
    );
    expect(await read(`${LONG}\n\nChapter 2\n\n${QUOTES[1]} ${FILLER}`)).toMatchObject({
      status: 'DONE',
      notices: expect.arrayContaining([
        expect.stringMatching(/refused \d passages?, in chapter 1\./),
      ]),
    });
    expect(await labels()).toEqual([LABELS[1]]);
    expect(unread(server.requests.filter(({ prompt }) => !isFiltered(prompt))).length).toBeLessThan(
      10,
    );
    expect(
      (await api.read('rejectedClaims { nodes { chapter list } }')).rejectedClaims.nodes[0],
    ).toEqual({ chapter: 1, list: 'passages' });
  });
});

it("bounds a small model's answer, unless its server refuses bounds", async () => {
  const hasBounds = ({ response_format }) => JSON.stringify(response_format).includes('maxItems');
  const { server, read, labels } = await setUp(
    (prompt, _, body) =>
      hasBounds(body)
        ? { status: 400, error: { message: "In the schema, 'maxItems' is not supported." } }
        : faithful(prompt),
    LOCAL,
  );
  await read(BOOK);
  expect([await labels(), server.requests.map(hasBounds)]).toEqual([
    LABELS,
    [true, false, false, false],
  ]);
});

it('stops narrowing when a host refuses a whole chapter', async () => {
  const { server, read } = await setUp(() => ({ refusal: 'No.' }));
  expect((await read(LONG)).notices.at(-1)).toContain('refused');
  expect(server.requests.length).toBeLessThan(60);
});

it.each([
  [
    'json_schema',
    ({ response_format }) => response_format?.type === 'json_schema',
    'This response_format type is unavailable now',
  ],
  [
    'any format, and does not say so',
    ({ response_format }) => response_format,
    'Invalid argument.',
  ],
  [
    'a reasoning effort',
    ({ reasoning_effort }) => reasoning_effort,
    'Unrecognized request argument: reasoning_effort',
  ],
  [
    'a high limit',
    ({ max_tokens }) => max_tokens > 8_192,
    'The valid range of max_tokens is [1, 8192]',
  ],
])('asks a server that refuses %s more simply, from then on', async (_, refuses, message) => {
  const { server, read, labels } = await setUp((prompt, _call, body) =>
    refuses(body) ? { status: 400, error: { message } } : faithful(prompt),
  );
  await read(BOOK);
  expect(await labels()).toEqual(LABELS);
  expect(server.requests.slice(-3).filter(refuses)).toEqual([]);
});

it.each([
  [
    { status: 400, body: [{ error: { message: 'API key not valid.' } }] },
    /API key not valid\. Check OPENAI_API_KEY/,
  ],
  [
    { status: 400, body: [{ error: { message: 'No such model.' } }] },
    /No such model\. Check --model/,
  ],
  [{ status: 402, error: { message: 'Insufficient credits' } }, /quota is spent/],
])('names the cause of %j', async (fault, cause) => {
  const { read } = await setUp(() => fault);
  expect((await read(ONE)).error).toMatch(cause);
});

describe("Ollama's default context", () => {
  const ollama = (prompt) => ({
    promptTokens: tokensIn(prompt) > 4_096 ? 2_051 : tokensIn(prompt),
  });

  it('holds each prompt and its answer by default', async () => {
    const { server, read } = await setUp(ollama, LOCAL);
    await read(LONG);
    expect(unread(server.requests)).toEqual([]);
    for (const { prompt, max_tokens } of server.requests)
      expect(tokensIn(prompt) + max_tokens).toBeLessThan(4_096);
  });

  it('is found out at the first cut prompt, when more was assumed', async () => {
    const { server, read } = await setUp(ollama);
    expect(
      (await read(`${LONG} ${FILLER.repeat(20)}\n\n${LONG.replace('1', '2')} ${FILLER.repeat(20)}`))
        .status,
    ).toBe('DONE');
    const [cut, ...later] = server.requests.map(({ prompt }) => tokensIn(prompt) > 4_096);
    expect([cut, later.includes(true), unread(server.requests.slice(1))]).toEqual([
      true,
      false,
      [],
    ]);
  });

  it('is not believed to have held a prompt that it counts as half of itself', async () => {
    const { server, read } = await setUp((_, call) => (call === 1 ? { promptTokens: 2_050 } : {}), {
      ...LOCAL,
      concurrency: 1,
    });
    await read(LONG, { contextTokens: 14_000 });
    expect(server.requests[1].prompt).toContain(SENTENCES[0]);
  });
});
