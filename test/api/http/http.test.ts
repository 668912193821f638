import { EmbeddedStore } from '../../../src/store/embedded/embedded-store.js';
import { startApi } from '../../support/api.js';

let api;
beforeEach(async () => {
  api = await startApi(new EmbeddedStore(':memory:'), {
    access: { cors: ['https://reader.example'], allowedHosts: ['stories.example'] },
  });
});
afterEach(() => api.close());

const post = (headers) =>
  api.app.inject({
    method: 'POST',
    url: '/graphql',
    headers,
    payload: { query: '{ service { store } }' },
  });

it.each([
  'http://localhost:5173',
  'http://127.0.0.1:8080',
  'http://[::1]:3000',
  'https://reader.example',
])('lets pages on %s call it', async (origin) => {
  const preflight = await api.app.inject({
    method: 'OPTIONS',
    url: '/graphql',
    headers: { origin, 'access-control-request-method': 'POST' },
  });
  const response = await post({ origin });
  expect(
    [preflight, response].map(({ headers }) => headers['access-control-allow-origin']),
  ).toEqual([origin, origin]);
  expect(response.json()).toEqual({ data: { service: { store: 'EMBEDDED' } } });
});

it.each([
  { origin: 'https://other.example' },
  { origin: 'http://localhost.other.example' },
  { origin: 'null' },
  { host: 'other.example:4000' },
  { host: '127.0.0.1.other.example' },
  { host: '192.0.2.7:4000' },
])('refuses %j', async (headers) => {
  const response = await post(headers);
  expect([response.statusCode, response.json().errors[0].extensions.code]).toEqual([
    403,
    'FORBIDDEN',
  ]);
});

it('answers under a name that it was given, to its own pages too', async () => {
  expect(
    (await post({ host: 'stories.example', origin: 'https://stories.example' })).statusCode,
  ).toBe(200);
});

it('is healthy but not ready without its store', async () => {
  const statuses = () =>
    Promise.all(['/healthz', '/readyz'].map(async (url) => (await api.app.inject(url)).statusCode));
  expect(await statuses()).toEqual([200, 200]);
  await api.service.store.close();
  expect(await statuses()).toEqual([200, 503]);
});

it('logs an unexpected failure and masks it', async () => {
  jest.spyOn(api.service.store, 'read').mockRejectedValue(new Error('a secret path'));
  const response = await api.send({ query: '{ story(id: "a") { key } }' });
  expect(response.errors[0].extensions).toEqual({ code: 'INTERNAL_ERROR' });
  expect(JSON.stringify(response)).not.toContain('secret');
  expect(api.errors[0].message).toBe('a secret path');
});

it('says what is wrong with a body that is not JSON', async () => {
  const response = await api.app.inject({
    method: 'POST',
    url: '/graphql',
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
    payload: '{}',
  });
  expect(response.json().errors[0].message).toContain('content-type: application/json');
});
