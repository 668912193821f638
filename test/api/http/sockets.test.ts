import { KeyRing } from '../../../src/api/http/keys.js';
import { EmbeddedStore } from '../../../src/store/embedded/embedded-store.js';
import { eventually } from '../../support/api.js';
import { useSandbox } from '../../support/sandbox.js';
import { listening } from '../../support/sockets.js';

const sandbox = useSandbox();
const changesOf = (api, more = '') =>
  `relationshipChanged(story: "${api.story}"${more}) { reason }`;

it('answers a syntax error, and keeps the socket with its other subscriptions', async () => {
  const api = await listening(sandbox, new EmbeddedStore(':memory:'));
  const socket = api.openSocket();
  const healthy = await api.subscribe(changesOf(api), socket);
  expect((await api.subscribe('relationshipChanged(', socket)).ended).toMatchObject([
    {
      message: expect.stringContaining('Syntax Error'),
      extensions: { code: 'GRAPHQL_PARSE_FAILED' },
    },
  ]);
  await api.record({ attitude: 5 });
  await eventually(() =>
    expect(healthy).toEqual({ values: [{ reason: 'Secret Alliance' }], ended: undefined }),
  );
});

it('gives a code to what ends a subscription later on', async () => {
  const api = await listening(sandbox, new EmbeddedStore(':memory:'));
  const heard = await api.subscribe(changesOf(api, ', character: "Ann"'));
  await api.ingest({ characters: ['a', 'b'].map((key) => ({ key, name: 'Ann' })) });
  await eventually(() =>
    expect(heard.ended).toMatchObject([{ extensions: { code: 'AMBIGUOUS_NAME' } }]),
  );
});

it('closes the sockets of a key that is removed or narrowed, and no others', async () => {
  const [kept, removed, narrowed] = ['kept', 'removed', 'narrowed'].map((name) => ({
    name,
    key: `${name}-0123456789abcdef`,
  }));
  const keys = new KeyRing([kept, removed, narrowed]);
  const api = await listening(sandbox, new EmbeddedStore(':memory:'), { keys });
  const heard = await Promise.all(
    [kept, removed, narrowed].map(({ key }) => api.subscribe(changesOf(api), api.openSocket(key))),
  );
  keys.replace([kept, { ...narrowed, lastChapter: 1 }]);
  await eventually(() =>
    expect(heard.map(({ ended }) => ended?.code)).toEqual([undefined, 4403, 4403]),
  );
});
