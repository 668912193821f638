import { once } from 'node:events';
import WebSocket from 'ws';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { eventually } from '../support/api.js';
import { describeWithNeo4j } from '../support/neo4j.js';
import { startReading } from '../support/reading.js';
import { useSandbox } from '../support/sandbox.js';
import { listening } from '../support/sockets.js';
import { openNeo4j } from '../support/stores.js';

const sandbox = useSandbox();

const adjust = (source, target, change, dimension = 'POLITICAL') => ({
  adjustment: { source, target, dimension, change, reason: 'A favour' },
});

const changesIn = (api, filter = '') =>
  api.subscribe(`relationshipChanged(story: "${api.story}" ${filter}) { newValue }`);
const hears = (heard, newValues) =>
  eventually(() => expect(heard.values.map(({ newValue }) => newValue)).toEqual(newValues));

it('tells of committed changes by character and dimension, and not of refused, rehearsed or silent writes', async () => {
  const api = await listening(sandbox, new EmbeddedStore(':memory:'));
  const [all, narrow] = [
    await changesIn(api),
    await changesIn(api, 'character: "Tobin" dimension: PERSONAL'),
  ];
  await api.refusals('recordEvents', { events: [adjust('Mara', 'Tobin', 0.9), {}] });
  await api.mutate('recordEvents', { events: [adjust('Mara', 'Tobin', 0.8)], dryRun: true });
  await api.mutate('recordEvents', { events: [adjust('Mara', 'Tobin', 0.25)], silent: true });
  await api.mutate('recordEvents', {
    events: [adjust('Mara', 'Tobin', 0.25), adjust('Mara', 'Ode', 0.1, 'PERSONAL')],
  });
  const [key] = await api.record({ attitude: 1, proximity: 5 });
  await hears(all, [0.5, 0.1, -1]);
  await api.mutate('retractInteraction', { interaction: key });
  await hears(narrow, [-1, 0]);
});

it("tells of a job's progress until it ends, and names an unknown job", async () => {
  const api = await listening(sandbox, new EmbeddedStore(':memory:'));
  const heard = await api.subscribe(
    `jobProgress(id: "${await startReading(api, 'Chapter 1\n\nIt rained.\n\nChapter 2\n\nIt stopped.')}") { status chaptersDone }`,
  );
  await eventually(() =>
    expect([heard.values.at(-1), heard.ended]).toEqual([{ status: 'DONE', chaptersDone: 2 }, true]),
  );
  expect((await api.subscribe('jobProgress(id: "none") { status }')).values).toMatchObject([
    [{ extensions: { code: 'JOB_NOT_FOUND' } }],
  ]);
});

it('drops a subscriber who stops reading', async () => {
  const api = await listening(sandbox, new EmbeddedStore(':memory:'), { keepAliveMs: 200 });
  const socket = new WebSocket(api.socketUrl, 'graphql-transport-ws');
  sandbox.defer(() => socket.terminate());
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'connection_init' }));
  await once(socket, 'message');
  socket.send(
    JSON.stringify({
      type: 'subscribe',
      id: '1',
      payload: { query: `subscription { relationshipChanged(story: "${api.story}") { reason } }` },
    }),
  );
  socket.pause();
  expect(api.app.websocketServer.clients.size).toBe(1);
  await api.mutate('recordEvents', {
    events: [
      {
        vote: {
          topic: 'Land',
          support: Array.from({ length: 100 }, (_, index) => `S${index}`),
          oppose: [],
        },
      },
    ],
  });
  await eventually(() => expect(api.app.websocketServer.clients.size).toBe(0));
});

it('refuses a socket from a page on another origin', async () => {
  const api = await listening(sandbox, new EmbeddedStore(':memory:'));
  const [error] = await once(
    new WebSocket(api.socketUrl, 'graphql-transport-ws', { origin: 'https://other.example' }),
    'error',
  );
  expect(error.message).toContain('403');
});

describeWithNeo4j('on one Neo4j', () => {
  it('tells of a write through another instance', async () => {
    const [api, other] = [
      await listening(sandbox, await openNeo4j()),
      await listening(sandbox, await openNeo4j()),
    ];
    const heard = await changesIn(api);
    await other.mutate('recordEvents', {
      story: api.story,
      events: [adjust('Mara', 'Tobin', 0.5)],
    });
    await hears(heard, [0.5]);
  });
});
