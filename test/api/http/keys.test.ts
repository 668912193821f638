import { KeyRing } from '../../../src/api/http/keys.js';
import { schema } from '../../../src/api/schema.js';
import { loadExample } from '../../../src/clients/cli/load-example.js';
import { EmbeddedStore } from '../../../src/store/embedded/embedded-store.js';
import { eventually } from '../../support/api.js';
import { jobEnded, startReading } from '../../support/reading.js';
import { useSandbox } from '../../support/sandbox.js';
import { listening } from '../../support/sockets.js';

const keyOf = (name) => `${name}-0123456789abcdef`;
const KEYS = [
  { name: 'author', canWrite: true },
  { name: 'reader' },
  { name: 'guest', canWrite: true, stories: ['mine'] },
  { name: 'website', lastChapter: 2 },
].map((grant) => ({ ...grant, key: keyOf(grant.name) }));

const sandbox = useSandbox();
let api;
beforeEach(async () => {
  api = await listening(sandbox, new EmbeddedStore(':memory:'), { keys: KEYS });
  api.key = keyOf('author');
});

const as = async (name, query, variables = {}) =>
  (await api.post({ query, variables }, keyOf(name))).json();
const codeFor = async (...call) => (await as(...call)).errors?.[0].extensions.code;

it.each([undefined, 'Bearer', 'Bearer wrong', `Basic ${keyOf('author')}`])(
  'refuses the authorization %s',
  async (authorization) => {
    const headers = { 'content-type': 'application/json', ...(authorization && { authorization }) };
    for (const response of [
      await fetch(api.url, { method: 'POST', headers, body: '{"query":"{service{store}}"}' }),
      await fetch(`${api.url}?query={service{store}}`, { headers }),
      await fetch(new URL('/metrics', api.url), { headers }),
    ]) {
      expect([response.status, (await response.json()).errors[0].extensions.code]).toEqual([
        401,
        'UNAUTHENTICATED',
      ]);
    }
  },
);

it('closes a socket that has no key', async () => {
  await expect(
    api.openSocket().iterate({ query: '{ service { store } }' }).next(),
  ).rejects.toMatchObject({ code: 4403 });
});

it('needs no key for the probes, or for a preflight', async () => {
  const preflight = {
    method: 'OPTIONS',
    url: '/graphql',
    headers: { origin: 'http://localhost:5173', 'access-control-request-method': 'POST' },
  };
  const responses = await Promise.all(
    ['/healthz', '/readyz', preflight].map((request) => api.app.inject(request)),
  );
  expect(responses.map(({ statusCode }) => statusCode)).toEqual([200, 200, 204]);
});

it('tells each caller what it may do', async () => {
  const query = '{ access { canWrite stories lastChapter } }';
  expect([
    (await as('guest', query)).data.access,
    (await as('website', query)).data.access,
  ]).toEqual([
    { canWrite: true, stories: ['mine'], lastChapter: null },
    { canWrite: false, stories: null, lastChapter: 2 },
  ]);
});

describe('a read-only key', () => {
  const DELETE = 'mutation { deleteStory(input: { story: "mine" }) { deleted } }';

  it('reads, and cannot write by HTTP or by socket', async () => {
    api.story = 'mine';
    await api.record({});
    expect(await codeFor('reader', DELETE)).toBe('FORBIDDEN');
    const { value } = await api.openSocket(keyOf('reader')).iterate({ query: DELETE }).next();
    expect(value.errors[0].extensions.code).toBe('FORBIDDEN');
    expect((await as('reader', '{ story(id: "mine") { key } }')).data.story).toEqual({
      key: 'mine',
    });
  });
});

describe('a key for some stories', () => {
  beforeEach(async () => {
    for (api.story of ['mine', 'theirs']) await api.record({});
  });

  it('lists only those', async () => {
    expect((await as('guest', '{ stories { totalCount nodes { key } } }')).data.stories).toEqual({
      totalCount: 1,
      nodes: [{ key: 'mine' }],
    });
  });

  it.each([
    '{ story(id: "theirs") { key } }',
    '{ story(id: "unknown") { key } }',
    '{ tryPlot(input: { story: "theirs" }) { story { key } } }',
    'mutation { deleteStory(input: { story: "theirs" }) { deleted } }',
    'mutation { forkStory(input: { story: "theirs", as: "mine" }) { story { key } } }',
    'mutation { forkStory(input: { story: "mine", as: "other" }) { story { key } } }',
  ])('may not ask %s', async (query) => {
    expect(await codeFor('guest', query)).toBe('FORBIDDEN');
  });

  it('writes to its own', async () => {
    const { data } = await as(
      'guest',
      'mutation { deleteStory(input: { story: "mine" }) { deleted } }',
    );
    expect(data.deleteStory.deleted).toBe(true);
  });

  it('is held by every mutation, since each names its story or its job', () => {
    const unnamed = Object.values(schema.getMutationType().getFields()).filter(
      ({ args }) => !args.find(({ name }) => name === 'input').type.ofType.getFields().story,
    );
    expect(unnamed.map(({ name }) => name)).toEqual(['cancelJob', 'resumeJob']);
  });

  it("neither sees, follows nor cancels another story's job, nor hears its changes", async () => {
    const id = await startReading(api, 'Chapter 1\n\nMara met Tobin.', { story: 'book' });
    const { data } = await as(
      'guest',
      `mutation { cancelJob(input: { job: "${id}" }) { userErrors { code } } }`,
    );
    expect(data.cancelJob.userErrors).toEqual([{ code: 'JOB_NOT_FOUND' }]);
    expect((await as('guest', `{ job(id: "${id}") { id } }`)).data.job).toBeNull();
    const socket = api.openSocket(keyOf('guest'));
    const firstCode = async (selection) =>
      (await socket.iterate({ query: `subscription { ${selection} }` }).next()).value.errors[0]
        .extensions.code;
    expect(await firstCode(`jobProgress(id: "${id}") { id }`)).toBe('JOB_NOT_FOUND');
    expect(await firstCode('relationshipChanged(story: "theirs") { newValue }')).toBe('FORBIDDEN');
    expect((await jobEnded(api, id)).status).toBe('DONE');
  });
});

describe('a key capped at a chapter', () => {
  const CONTENT = `
    chapters { nodes { title text } }
    characters { nodes { name aliases roles relationships { nodes { strength series { strength } history { nodes { label } } } } } }
    interactions { nodes { label evidence { quote } } }
    actions { nodes { verb } }
    search(query: "who is the killer") { nodes { interaction { label } } }`;
  const read = async (name, asOf) => {
    const { data, errors } = await as(
      name,
      `query ($asOf: MomentInput) { story(id: "example", asOf: $asOf) { ${CONTENT} } }`,
      { asOf },
    );
    expect(errors).toBeUndefined();
    return data.story;
  };

  it('reads as that chapter, whatever later moment it asks for', async () => {
    await loadExample(api.send);
    api.story = 'example';
    await api.embedded();
    const early = await read('author', { chapter: 2 });
    expect(early).not.toEqual(await read('author', null));
    for (const asOf of [null, { chapter: 6 }, { day: 9999 }])
      expect(await read('website', asOf)).toEqual(early);
    expect(await read('website', { chapter: 1 })).toEqual(await read('author', { chapter: 1 }));
    const listed = await as('website', `{ stories { nodes { ${CONTENT} } } }`);
    expect(listed.data.stories.nodes).toEqual([early]);
  });

  it('does not see, on an early day, what happened then and is revealed later', async () => {
    await api.record(
      { label: 'Open Quarrel', at: { chapter: 1 } },
      { label: 'Secret Poisoning', at: { chapter: 1 }, revealedIn: 9 },
    );
    const query = `{ story(id: "${api.story}", asOf: { day: 8 }) { interactions { nodes { label } } } }`;
    const labels = async (name) =>
      (await as(name, query)).data.story.interactions.nodes.map(({ label }) => label);
    expect([await labels('author'), await labels('website')]).toEqual([
      ['Open Quarrel', 'Secret Poisoning'],
      ['Open Quarrel'],
    ]);
  });

  it('hears only the changes that it may see', async () => {
    const heard = await api.subscribe(
      `relationshipChanged(story: "${api.story}") { reason }`,
      api.openSocket(keyOf('website')),
    );
    await api.record({ label: 'Late Betrayal', attitude: 1, at: { chapter: 9 } });
    const adjustment = {
      source: 'Mara',
      target: 'Tobin',
      dimension: 'RIVAL',
      change: -0.5,
      reason: 'Late Plot',
    };
    await api.mutate('recordEvents', { events: [{ at: { chapter: 9 }, adjustment }] });
    await api.record({ label: 'Early Trust', attitude: 5, at: { chapter: 1 } });
    await eventually(() => expect(heard.values).toEqual([{ reason: 'Early Trust' }]));
  });

  it("cannot try a plot on the story, or read a job's report on a new draft", async () => {
    const draft = (line) => `Chapter 1\n\nMara Venn met her brother, Tobin Venn. ${line}`;
    await jobEnded(api, await startReading(api, draft('It rained.')));
    const id = await startReading(api, draft('It snowed.'), { revise: true });
    await jobEnded(api, id);
    const query = `{ job(id: "${id}") { status revision { __typename } } }`;
    expect((await as('reader', query)).data.job.revision).not.toBeNull();
    expect((await as('website', query)).data.job).toEqual({ status: 'DONE', revision: null });
    expect(
      await codeFor('website', `{ tryPlot(input: { story: "${api.story}" }) { story { key } } }`),
    ).toBe('FORBIDDEN');
  });
});

it.each([
  [{ name: 'a', key: 'short' }, 'at least 16'],
  [{ name: 'a' }, 'either key or sha256'],
  [{ key: keyOf('a') }, 'needs a name'],
  [{ name: 'a', key: keyOf('a'), story: 'novel' }, 'none of name, key'],
  [{ name: 'a', key: keyOf('a'), stories: null }, 'a list of story ids'],
  [{ name: 'a', key: keyOf('a'), canWrite: 'no' }, 'true or false'],
  [{ name: 'a', key: keyOf('a'), canWrite: true, lastChapter: 3 }, 'cannot both write'],
  [null, 'needs a name'],
])('refuses to start with the key %j', (key, message) => {
  expect(() => new KeyRing([key])).toThrow(message);
});
