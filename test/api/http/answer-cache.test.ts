import { buildApp } from '../../../src/api/http/app.js';
import { Service } from '../../../src/app/service.js';
import { StoryGraphError } from '../../../src/domain/errors.js';
import { EmbeddedStore } from '../../../src/store/embedded/embedded-store.js';
import { interaction, startApi } from '../../support/api.js';
import { FakeEmbedder } from '../../support/fake-embedder.js';

const [OWNER, READER] = ['the-owners-long-key', 'the-readers-long-key'];
const DAY = 86_400_000;

let api, now;
beforeEach(async () => {
  now = 0;
  api = await startApi(new EmbeddedStore(':memory:'), {
    now: () => now,
    access: {
      keys: [
        { name: 'site', key: OWNER, canWrite: true },
        { name: 'site', key: READER, lastChapter: 1 },
      ],
    },
  });
  api.key = OWNER;
});
afterEach(() => api.close());

const inChapter = (chapter, label) => ({ label, evidence: { quote: label, chapter } });
/** An answer is kept from its second asking. */
const twice = (question) => question().then(question);
const label = async () => (await twice(() => api.pair('label'))).label;
const ask = (payload, headers = {}) =>
  api.app.inject({
    method: 'POST',
    url: '/graphql',
    payload,
    headers: { authorization: `Bearer ${OWNER}`, ...headers },
  });

async function repeats() {
  const { body } = await api.app.inject({
    url: '/metrics',
    headers: { authorization: `Bearer ${OWNER}` },
  });
  return Number(/^storygraph_repeated_answers_total (\d+)/m.exec(body)[1]);
}

it('repeats an answer given twice, headers and all, unless it is asked not to', async () => {
  await api.record({});
  const payload = { query: `{ story(id: "${api.story}") { characters { nodes { name } } } }` };
  const shown = async (headers) => {
    const { statusCode, body, headers: answered } = await ask(payload, headers);
    return [statusCode, body, { ...answered, date: undefined }];
  };
  const first = await shown();
  expect([await shown(), await repeats()]).toEqual([first, 0]);
  expect([await shown(), await repeats()]).toEqual([first, 1]);
  expect([await shown({ 'cache-control': 'no-cache' }), await repeats()]).toEqual([first, 1]);
  const accept = 'application/graphql-response+json';
  expect((await ask(payload, { accept })).headers['content-type']).toContain(accept);
});

it('answers anew after a write through another instance', async () => {
  await api.record({ label: 'Allies' });
  expect(await label()).toBe('Allies');
  const other = new Service({ store: api.service.store, embedder: new FakeEmbedder() });
  const app = await buildApp(other);
  const query = 'mutation ($input: IngestInput!) { ingest(input: $input) { userErrors { code } } }';
  const input = { story: api.story, interactions: [interaction({ label: 'Rivals' })] };
  await app.inject({ method: 'POST', url: '/graphql', payload: { query, variables: { input } } });
  await Promise.all([app.close(), other.search.stop()]);
  expect(await label()).toBe('Rivals');
});

it('follows a story that is made, deleted, and made again to the same length', async () => {
  const told = async () =>
    (await twice(() => api.read('interactions { nodes { label } }')))?.interactions.nodes;
  expect(await told()).toBeUndefined();
  await api.record({ label: 'Allies' });
  expect(await told()).toEqual([{ label: 'Allies' }]);
  await api.mutate('deleteStory', {});
  await api.record({ label: 'Rivals' });
  expect(await told()).toEqual([{ label: 'Rivals' }]);
});

it("never gives one key's answer to a key that may see less", async () => {
  await api.record(inChapter(1, 'Allies'), inChapter(2, 'Rivals'));
  expect(await label()).toBe('Rivals');
  api.key = READER;
  expect(await label()).toBe('Allies');
});

it('lets strength fade in a story on the wall clock', async () => {
  await api.mutate('configureStory', { wallClock: true });
  await api.record({ attitude: 5 });
  const { strength } = await twice(() => api.pair('strength'));
  now += 100 * DAY;
  expect((await api.pair('strength')).strength).toBeLessThan(strength);
});

it('keeps no mutation, error, search or list of stories', async () => {
  await api.record({});
  for (const query of [
    'mutation { __typename }',
    '{ stories { totalCount } }',
    `{ story(id: "${api.story}") { search(query: "key") { nodes { score } } } }`,
    `{ story(id: "${api.story}") { characters(after: "?") { totalCount } } }`,
    undefined,
  ])
    for (const payload of Array(3).fill({ query })) await ask(payload);
  expect(await repeats()).toBe(0);
});

it('reports an outage instead of an answer that it cannot check', async () => {
  await api.record({});
  await label();
  const outage = new StoryGraphError('STORE_UNAVAILABLE', 'It is down.');
  jest.spyOn(api.service.store, 'read').mockRejectedValue(outage);
  await expect(label()).rejects.toThrow('STORE_UNAVAILABLE');
});

it('refuses variables that nest too deep to compare, as it would any wrong ones', async () => {
  const id = `${'['.repeat(9_000)}${']'.repeat(9_000)}`;
  const payload = `{"query":"query ($id: ID!) { story(id: $id) { key } }","variables":{"id":${id}}}`;
  const response = await ask(payload, { 'content-type': 'application/json' });
  expect([response.statusCode, api.errors]).toEqual([400, []]);
});
