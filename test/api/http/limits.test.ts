import { readFileSync } from 'node:fs';
import { getIntrospectionQuery } from 'graphql';
import { auditServer } from 'graphql-http';
import { DEFAULT_LIMITS } from '../../../src/api/http/limits.js';
import { MAX_PAGE_SIZE } from '../../../src/api/pages.js';
import { MAX_BATCH } from '../../../src/api/validation.js';
import { MAX_OPEN_JOBS } from '../../../src/jobs/job-runner.js';
import { EmbeddedStore } from '../../../src/store/embedded/embedded-store.js';
import { eventually } from '../../support/api.js';
import { startReading } from '../../support/reading.js';
import { useSandbox } from '../../support/sandbox.js';
import { listening } from '../../support/sockets.js';

const sandbox = useSandbox();
const start = (limits = {}) => listening(sandbox, new EmbeddedStore(':memory:'), { limits });
const codesOf = ({ errors }) => errors.map(({ extensions }) => extensions.code);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join(' ');

it('passes every MUST of the GraphQL over HTTP audit', async () => {
  const musts = (await auditServer({ url: (await start()).url })).filter(({ name }) =>
    name.startsWith('MUST'),
  );
  expect(musts.length).toBeGreaterThan(10);
  expect(musts.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
});

it('documents each default', () => {
  const page = readFileSync('docs/reference/limits.md', 'utf8');
  const rowOf = (name) => page.split('\n').find((line) => line.includes(`\`${name}\``));
  for (const [name, value] of Object.entries(DEFAULT_LIMITS))
    expect(rowOf(name)).toContain(` ${value.toLocaleString('en')} `);
  for (const value of [MAX_BATCH, MAX_OPEN_JOBS, MAX_PAGE_SIZE])
    expect(page).toContain(`| ${value.toLocaleString('en')} `);
});

it('refuses a body over the limit', async () => {
  const response = await (
    await start({ bodyBytes: 1_000_000 })
  ).post({ query: ' '.repeat(1_000_000) });
  expect([response.statusCode, response.json().errors[0].message]).toEqual([
    413,
    'A request may have 1 MB at most.',
  ]);
});

it('allows introspection', async () => {
  expect(
    (await (await start()).ask(getIntrospectionQuery())).__schema.types.length,
  ).toBeGreaterThan(100);
});

it.each([
  [
    'nested too deep',
    `{ story(id: "a") { characters { nodes { ${times(9, () => 'relationships { nodes { target {')} name ${'}'.repeat(31)}`,
  ],
  ['nested past the stack', `${'{a'.repeat(100_000)}${'}'.repeat(100_000)}`],
  ['with too many aliases', `{ ${times(20_001, (n) => `a${n}: __typename`)} }`],
  ['with one field many times', `{ ${times(10_000, () => '__typename')} }`],
  [
    'with that in an unused fragment',
    `{ __typename } fragment F on Query { ${times(10_000, () => '__typename')} }`,
  ],
  [
    'with fragments that double',
    `{ ...F0 } ${times(20, (n) => `fragment F${n} on Query { a { ...F${n + 1} } b { ...F${n + 1} } }`)}`,
  ],
  ['with a cycle of fragments', '{ ...F } fragment F on Query { a { ...F } }'],
])('refuses a query %s, by HTTP and by socket', async (_, query) => {
  const api = await start();
  expect(codesOf(await api.send({ query }))).toEqual(['TOO_LARGE']);
  await expect(api.openSocket().iterate({ query }).next()).rejects.toMatchObject([
    { extensions: { code: 'TOO_LARGE' } },
  ]);
});

describe('the cost of an answer', () => {
  const around = (rounds) =>
    `characters(first: 500) { nodes { ${times(rounds, () => 'relationships(first: 500) { nodes { target {')} name ${'} } }'.repeat(rounds)} } }`;
  let api;
  beforeEach(async () => {
    api = await start({ answerValues: 1_000 });
    await api.record(...['Ann', 'Bo', 'Cy', 'Di', 'Ed'].map((target) => ({ target })));
  });

  it('counts what is there, and not what was asked for', async () => {
    expect((await api.read(around(2))).characters.nodes).toHaveLength(6);
  });

  it('ends one that grows too large, with one error', async () => {
    const query = `{ ${times(3, (n) => `s${n}: story(id: "${api.story}") { ${around(6)} }`)} }`;
    expect(codesOf(await api.send({ query }))).toEqual(['TOO_LARGE']);
  });

  it('says that a write was made all the same', async () => {
    await expect(
      api.mutate('configureStory', { title: 'Kept' }, `story { ${around(6)} }`),
    ).rejects.toThrow('The write was made');
    expect(await api.read('title')).toEqual({ title: 'Kept' });
  });
});

it('refuses an oversized batch, and writes nothing', async () => {
  const api = await start();
  const characters = Array.from({ length: MAX_BATCH + 1 }, () => ({ name: 'A' }));
  expect(await api.refusals('ingest', { characters })).toEqual(['TOO_LARGE at characters']);
  expect(await api.read('key')).toBeNull();
});

it('limits the rate of each caller, across HTTP and sockets', async () => {
  const api = await start({ requestsPerMinute: 2 });
  const payload = { query: '{ __typename }' };
  const responses = [await api.post(payload), await api.post(payload), await api.post(payload)];
  expect(responses.map(({ statusCode }) => statusCode)).toEqual([200, 200, 429]);
  expect(Number(responses[2].headers['retry-after'])).toBeGreaterThan(0);
  const extensions = { code: 'RATE_LIMITED', retryable: true };
  expect(responses[2].json().errors).toMatchObject([{ extensions }]);
  await expect(api.openSocket().iterate(payload).next()).rejects.toMatchObject([{ extensions }]);
  const other = await api.app.inject({
    method: 'POST',
    url: '/graphql',
    payload,
    remoteAddress: '127.0.0.2',
  });
  expect(other.statusCode).toBe(200);
});

it('limits the subscriptions of a socket', async () => {
  const api = await start({ subscriptionsPerSocket: 2 });
  const socket = api.openSocket();
  const refusals = [];
  for (const story of ['a', 'b', 'c']) {
    const query = `subscription { relationshipChanged(story: "${story}") { newValue } }`;
    socket.subscribe(
      { query },
      {
        next() {},
        complete() {},
        error: ([error]) => refusals.push([story, error.extensions.code]),
      },
    );
    // An answer that comes later shows that the subscription has arrived.
    if (story === 'a') await socket.iterate({ query: '{ __typename }' }).next();
  }
  await eventually(() => expect(refusals).toEqual([['c', 'TOO_LARGE']]));
});

it('refuses a book when the queue is full', async () => {
  const api = await start();
  const { jobs } = api.service.store;
  jest.spyOn(jobs, 'claim').mockResolvedValue(undefined);
  for (let count = 0; count < MAX_OPEN_JOBS; count++) await startReading(api, 'A book.');
  await expect(startReading(api, 'A book.')).rejects.toThrow('QUEUE_FULL');
});

it('counts operations, errors and commits for Prometheus', async () => {
  const api = await start();
  await api.record({});
  await api.send({ query: '{ nothing }' });
  expect((await api.app.inject('/metrics')).body.split('\n')).toEqual(
    expect.arrayContaining([
      'storygraph_operation_seconds_count{type="mutation"} 1',
      'storygraph_errors_total{code="GRAPHQL_VALIDATION_FAILED"} 1',
      'storygraph_commits_total 1',
      'storygraph_open_jobs 0',
      'storygraph_store_up 1',
      expect.stringMatching(/^process_resident_memory_bytes \d+/),
    ]),
  );
});
