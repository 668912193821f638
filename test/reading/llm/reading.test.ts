import { setTimeout as sleep } from 'node:timers/promises';
import { EmbeddedStore } from '../../../src/store/embedded/embedded-store.js';
import { startApi } from '../../support/api.js';
import { chatServer, passageOf } from '../../support/chat-server.js';
import { readText } from '../../support/reading.js';
import { useSandbox } from '../../support/sandbox.js';

const sandbox = useSandbox();
const KEY = 'sk-a-very-secret-key';

const QUOTES = [
  'Mara swore to stand by Tobin.',
  'Mara sold Tobin to the guards.',
  'Mara begged, and Tobin forgave her.',
];
const LABELS = ['Sworn Allies', 'Betrayal', 'Reconciliation'];
const FILLER = 'The rain kept on over the roofs of the town. '.repeat(4);
const chapterOf = (quote, index) =>
  `Chapter ${index + 1}\n\n${quote} Wren watched from the mill. ${FILLER}`;
const [BOOK, ONE] = [QUOTES.map(chapterOf).join('\n\n'), chapterOf(QUOTES[0], 0)];
const SENTENCES = Array.from(
  { length: 400 },
  (_, index) => `The bell rang for the ${index}th time.`,
);
const LONG = `Chapter 1\n\n${SENTENCES.join(' ')}`;

const claim = (fields = {}) => ({
  quote: QUOTES[0],
  reasoning: 'It says so.',
  context: 'In town.',
  source: 'Mara',
  target: 'Tobin',
  label: LABELS[0],
  tie: null,
  attitude: 5,
  proximity: 4,
  mutual: false,
  confidence: 'high',
  ...fields,
});

function faithful(prompt) {
  const index = QUOTES.findIndex((quote) => passageOf(prompt).includes(quote));
  return index < 0
    ? {}
    : {
        interactions: [
          claim({ quote: QUOTES[index], label: LABELS[index], attitude: [5, 1, 4][index] }),
        ],
        summary: `Of ${LABELS[index]}.`,
      };
}

async function setUp(play, settings = {}) {
  const server = await chatServer(sandbox, play);
  const api = await startApi(new EmbeddedStore(':memory:'), {
    now: () => 0,
    llm: {
      baseUrl: server.baseUrl,
      apiKey: KEY,
      model: 'test-model',
      retryMs: 1,
      concurrency: 2,
      ...settings,
    },
  });
  sandbox.defer(() => api.close());
  const read = (text, llm = {}, more = {}) =>
    readText(
      api,
      text,
      { llm, ...more },
      'estimate { calls } usage { calls cachedCalls completionTokens } revision { changed { added removed } }',
    );
  const labels = async (list = 'interactions', asOf = null) =>
    (await api.read(`${list} { nodes { label } }`, asOf))[list].nodes.map(({ label }) => label);
  return { server, api, read, labels };
}

it('reads allies, a betrayal and a reconciliation into an ordered, traceable history', async () => {
  const { server, api, read } = await setUp(faithful);
  expect(await read(BOOK)).toMatchObject({
    status: 'DONE',
    chaptersDone: 3,
    estimate: { calls: 3 },
    usage: { calls: 3, completionTokens: 30 },
  });
  const { label, history } = await api.pair(
    'label history { nodes { label origin confidence evidence { verified } prompt { model templateVersion promptHash issuedAt } } }',
  );
  expect([label, history.nodes.map((told) => told.label)]).toEqual(['Reconciliation', LABELS]);
  expect(history.nodes[0]).toMatchObject({
    origin: 'LLM_READER',
    confidence: 0.9,
    evidence: { verified: true },
    prompt: {
      model: 'test-model',
      templateVersion: 1,
      promptHash: expect.stringMatching(/^[\da-f]{16}$/),
      issuedAt: '1970-01-01T00:00:00.000Z',
    },
  });
  expect(await api.read('chapter(number: 2) { summary } outdatedChapters { number }')).toEqual({
    chapter: { summary: 'Of Betrayal.' },
    outdatedChapters: [],
  });
  expect(server.requests[2]).toMatchObject({
    stream: true,
    response_format: { json_schema: { strict: true } },
    prompt: expect.stringMatching(/"label":"Betrayal"[^]*Of Betrayal\./),
  });
});

it('calls no model unless that reader is chosen', async () => {
  const { server, api } = await setUp(faithful);
  await readText(api, BOOK);
  expect(server.requests).toEqual([]);
});

it('keeps the good items, lists the bad with reasons, and gives them one chance of repair', async () => {
  const bad = [
    claim({ quote: 'Mara swore an oath of blood.' }),
    claim({ target: 'Zed' }),
    claim({ label: 'Positive' }),
    claim({ attitude: 9 }),
    null,
  ];
  const { server, api, read, labels } = await setUp((_, call) =>
    call === 1
      ? {
          content: `<think>{ hm }</think>\n\`\`\`json\n${JSON.stringify({ interactions: [claim(), claim({ confidence: 0.85 }), ...bad] })}\n\`\`\``,
        }
      : {
          interactions: [
            claim({ source: 'Wren', label: 'Keeps Watch', quote: 'Wren watched from the mill.' }),
            bad[1],
          ],
        },
  );
  await read(ONE);
  expect(await labels()).toEqual(['Sworn Allies', 'Keeps Watch']);
  expect(
    (await api.read('rejectedClaims { nodes { reason } }')).rejectedClaims.nodes.map(
      ({ reason }) => reason,
    ),
  ).toEqual(
    [
      'nearest passage',
      '"Zed" is not in the text',
      'only a sentiment',
      'between 1 and 5',
      'quote is missing',
      '"Zed"',
    ].map((words) => expect.stringContaining(words)),
  );
  expect(server.requests.map(({ prompt }) => prompt.includes('# Repair'))).toEqual([false, true]);
});

it('records concepts, entities, roles and actions, and only the types asked for', async () => {
  const { api, read, labels } = await setUp(() => ({
    characters: [{ name: 'Mara', aliases: [], role: 'red herring' }],
    concepts: ['Loyalty'],
    entities: ['the mill'],
    interactions: [claim({ target: 'Loyalty' }), claim({ target: 'the mill', label: 'Haunts It' })],
    actions: [{ quote: QUOTES[0], actor: 'Mara', verb: 'allied with', target: 'Tobin' }],
  }));
  await read(ONE, { types: ['ENGAGES_WITH'] });
  expect(await labels()).toEqual(['Sworn Allies']);
  expect(await api.read('character(name: "Mara") { roles } concepts { nodes { name } }')).toEqual({
    character: { roles: ['FRAMED_SUSPECT', 'ALLY'] },
    concepts: { nodes: [{ name: 'Loyalty' }] },
  });
});

it('counts a medium claim once its pair has other evidence, and a low one once it is accepted', async () => {
  const guesses = ['Guess', 'Wild Guess'].map((label, index) =>
    claim({ source: 'Wren', label, attitude: 1 + index, confidence: index ? 0.49 : 'low' }),
  );
  const { api, read, labels } = await setUp((_, call) => ({
    interactions: call === 1 ? [claim({ confidence: 0.5 }), ...guesses] : [],
  }));
  await read(BOOK);
  expect([await labels(), await labels('waitingClaims')]).toEqual([
    [],
    ['Sworn Allies', 'Guess', 'Wild Guess'],
  ]);
  await api.record({ evidence: { quote: QUOTES[1] } });
  const [accepted, dismissed] = (await api.read('waitingClaims { nodes { key } }')).waitingClaims
    .nodes;
  await api.mutate('acceptClaim', { claim: accepted.key });
  await api.mutate('dismissClaim', { claim: dismissed.key });
  expect([
    await labels(),
    await labels('waitingClaims'),
    await labels('interactions', { chapter: 1 }),
  ]).toEqual([['Sworn Allies', 'Guess', 'Secret Alliance'], [], ['Guess']]);
});

it('reads every sentence of a long chapter, a few calls at a time', async () => {
  const { server, read } = await setUp(() => sleep(20, {}));
  await read(LONG, { contextTokens: 4096 });
  const passages = server.requests.map(({ prompt }) => passageOf(prompt));
  expect(
    SENTENCES.filter((sentence) => !passages.some((passage) => passage.includes(sentence))),
  ).toEqual([]);
  expect([passages.join('').length > LONG.length, server.mostAtOnce]).toEqual([true, 2]);
});

describe.each([
  ['a cut-off answer', { finish: 'length' }, 'cut off'],
  ['a refusal', { refusal: 'No.' }, 'refused'],
  ['a stream that breaks off', { finish: null }, 'broke off'],
  ['prose', { content: 'I enjoyed this chapter.' }, 'not the JSON'],
  ['a silently truncated prompt', { promptTokens: 400 }, 'OLLAMA_CONTEXT_LENGTH'],
  [
    'an overflowing context',
    { status: 400, error: { type: 'exceed_context_size_error', message: 'Too much.' } },
    'did not fit',
  ],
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

it('stops within its budget, and pays for no answer twice when it goes on', async () => {
  const { server, read } = await setUp(() => ({}));
  const stopped = await read(LONG, { budgetTokens: 8_000 });
  expect([stopped.errorCode, stopped.usage.calls]).toEqual(['BUDGET_SPENT', 1]);
  expect(await read(LONG)).toMatchObject({ status: 'DONE', usage: { cachedCalls: 1 } });
  expect(new Set(server.requests.map(({ prompt }) => prompt)).size).toBe(server.requests.length);
});

it('pays only for the chapter that a new draft changed', async () => {
  const { read, labels } = await setUp(faithful);
  await read(BOOK);
  expect(
    await read(BOOK.replace(QUOTES[1], 'Nothing happened.'), {}, { revise: true }),
  ).toMatchObject({ usage: { calls: 1 }, revision: { changed: [{ added: 0, removed: 1 }] } });
  expect(await labels()).toEqual(['Sworn Allies', 'Reconciliation']);
});

it('lists a chapter that an older template read, and renews it', async () => {
  const { api, read } = await setUp(faithful);
  await read(BOOK);
  await api.service.ledgers.write(api.story, (draft) =>
    draft.add([{ ...draft.ledger.modelReadings[1], templateVersion: 0 }]),
  );
  expect(await api.read('outdatedChapters { number }')).toEqual({
    outdatedChapters: [{ number: 2 }],
  });
  await read(BOOK);
  expect(await api.read('outdatedChapters { number } interactions { totalCount }')).toEqual({
    outdatedChapters: [],
    interactions: { totalCount: 3 },
  });
});

it('purges the cached answer with its interaction', async () => {
  const { api, read } = await setUp(faithful);
  await read(BOOK);
  await api.mutate('purgeInteraction', {
    interaction: (await api.pair('latest { key }')).latest.key,
  });
  const [{ entries }] = await api.service.store.read([{ story: api.story }]);
  expect(
    entries
      .filter(({ type }) => type === 'answer')
      .map(({ text }) => LABELS.find((label) => text.includes(label))),
  ).toEqual(LABELS.slice(0, 2));
});
