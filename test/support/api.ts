import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildApp } from '../../src/api/http/app.js';
import { Service } from '../../src/app/service.js';
import { ThreadPool } from '../../src/reading/readers/local/thread-pool.js';
import { FakeEmbedder } from './fake-embedder.js';

export const newStoryId = () => `story-${randomUUID()}`;

/** A valid interaction, with whatever a test cares about laid over it. */
export const interaction = (fields = {}) => ({
  source: 'Mara',
  target: 'Tobin',
  label: 'Secret Alliance',
  reasoning: 'She trusts him with the key.',
  context: 'The night before the council.',
  evidence: { quote: 'Mara pressed the key into his hand.' },
  ...fields,
});

export async function eventually(check) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await check();
    } catch (error) {
      if (attempt === 600) throw error;
      await sleep(50);
    }
  }
}

/** Outlives each service, since loading the reader takes longer than reading a test's book. */
const threads = Object.assign(new ThreadPool(), { close: async () => {} });

/** A service on a store, driven through real HTTP requests. `story` is the one that it reads and writes. */
export async function startApi(
  store,
  { embedder = new FakeEmbedder(), now = Date.now, access = {}, llm = {}, memory = undefined } = {},
) {
  const errors = [];
  const log = { warn() {}, error: (details) => errors.push(details.err) };
  const service = new Service({ store, embedder, now, log, llm, memory });
  service.readings.threads = threads;
  const app = await buildApp(service, access);
  const api = {
    app,
    service,
    embedder,
    errors,
    story: newStoryId(),

    /** Sent with every request. */
    key: undefined,

    post: (payload, key = api.key) =>
      app.inject({
        method: 'POST',
        url: '/graphql',
        payload,
        headers: key ? { authorization: `Bearer ${key}` } : {},
      }),

    send: async (operation) => (await api.post(operation)).json(),

    async ask(query, variables = {}) {
      const response = await api.send({ query, variables });
      if (response.errors)
        throw (
          errors.pop() ??
          new Error(`${response.errors[0].extensions.code}: ${response.errors[0].message}`)
        );
      return response.data;
    },

    async read(selection, asOf = null) {
      const query = `query ($id: ID!, $asOf: MomentInput) { story(id: $id, asOf: $asOf) { ${selection} } }`;
      return (await api.ask(query, { id: api.story, asOf })).story;
    },

    async pair(selection, asOf = null, source = 'Mara', target = 'Tobin') {
      return (
        await api.read(
          `relationship(source: "${source}", target: "${target}") { ${selection} }`,
          asOf,
        )
      ).relationship;
    },

    /** The payload, refused or not. */
    async attempt(mutation, input, selection = '') {
      const type = `${mutation[0].toUpperCase()}${mutation.slice(1)}Input`;
      const query = `mutation ($input: ${type}!) { ${mutation}(input: $input) { userErrors { code message path } ${selection} } }`;
      return (await api.ask(query, { input: { story: api.story, ...input } }))[mutation];
    },

    async mutate(mutation, input, selection = '') {
      const { userErrors, ...payload } = await api.attempt(mutation, input, selection);
      expect(userErrors).toEqual([]);
      return payload;
    },

    /** Each problem as "CODE at path". */
    async refusals(mutation, input) {
      const { userErrors } = await api.attempt(mutation, input);
      return userErrors.map(({ code, path }) => `${code} at ${path.join('.')}`);
    },

    ingest: (input, selection = '') => api.mutate('ingest', input, selection),

    /** Ingests interactions, and returns their keys. */
    async record(...fields) {
      const { interactions } = await api.ingest(
        { interactions: fields.map(interaction) },
        'interactions { key }',
      );
      return interactions.map(({ key }) => key);
    },

    embedded: () =>
      eventually(async () =>
        expect(await api.read('pendingEmbeddings')).toEqual({ pendingEmbeddings: 0 }),
      ),

    async close() {
      await app.close();
      await service.close();
    },
  };
  return api;
}
