import { readFileSync } from 'node:fs';
import { Neo4jError } from 'neo4j-driver';
import { parse } from 'yaml';
import { Connection } from '../../src/store/neo4j/connection.js';
import { explain } from '../../src/store/neo4j/failures.js';
import { Neo4jStore } from '../../src/store/neo4j/neo4j-store.js';
import { eventually } from '../support/api.js';
import { cuttableLine } from '../support/line.js';
import { describeWithNeo4j, neo4jConnection } from '../support/neo4j.js';
import { useSandbox } from '../support/sandbox.js';
import { listening } from '../support/sockets.js';

const sandbox = useSandbox();

// Neo4j Community has no privileges, so these are the codes that Neo4j documents.
it.each([
  ['Forbidden', 'STORE_PRIVILEGE_MISSING'],
  ['CredentialsExpired', 'STORE_PASSWORD_EXPIRED'],
  ['AuthorizationExpired', undefined],
])('tells %s from a wrong login', (name, code) => {
  const error = new Neo4jError('No.', `Neo.ClientError.Security.${name}`, '', '');
  expect(explain(error, { address: 'bolt://a', database: undefined })?.code).toBe(code);
});

it('retries a cluster for longer than it takes to notice a lost leader, in the home database', async () => {
  const connection = new Connection({ uri: 'neo4j://127.0.0.1:1' });
  sandbox.defer(() => connection.close());
  const session = connection.driver.session;
  const asked = [];
  connection.driver.session = (options) => {
    asked.push(options.database);
    throw new Error('Far enough.');
  };
  await expect(connection.ping()).rejects.toThrow('Far enough.');
  connection.driver.session = session;
  expect(asked).toEqual([undefined]);
  expect(connection.driver._config.maxTransactionRetryTime).toBeGreaterThan(30_000);
});

it("passes a model host's settings on through Compose", () => {
  const { environment } = parse(readFileSync('docker-compose.yml', 'utf8')).services.storygraph;
  expect(environment).toMatchObject({
    OPENAI_API_KEY: null,
    OPENAI_BASE_URL: null,
    OPENAI_MODEL: null,
  });
});

describeWithNeo4j('on Neo4j', () => {
  it.each([
    [{ username: 'nobody' }, 'STORE_LOGIN_REFUSED'],
    [{ database: 'absent' }, 'STORE_DATABASE_NOT_FOUND'],
  ])('refuses %j with %s', (options, code) =>
    expect(Neo4jStore.open({ ...neo4jConnection, ...options })).rejects.toMatchObject({ code }),
  );

  it('waits for the first answer of a server that is busy starting', async () => {
    const line = await cuttableLine(sandbox, { firstAnswerMs: 5_500 });
    const store = await Neo4jStore.open(line.neo4j);
    sandbox.defer(() => store.close());
    expect(await store.read([{ story: 'absent' }])).toEqual([undefined]);
  });

  it('reads on another connection when one goes silent, and gives up when all do', async () => {
    const readWhenMute = async (newOnesToo) => {
      const line = await cuttableLine(sandbox);
      const store = await Neo4jStore.open(line.neo4j);
      line.mute(newOnesToo);
      const answer = await store.read([{ story: 'absent' }]).catch(({ code }) => code);
      line.begin();
      await store.close();
      return answer;
    };
    expect(await Promise.all([readWhenMute(false), readWhenMute(true)])).toEqual([
      [undefined],
      expect.stringMatching(/^STORE_(TIMEOUT|UNAVAILABLE)$/),
    ]);
  });

  it('keeps a subscription through an outage', async () => {
    const line = await cuttableLine(sandbox);
    const api = await listening(sandbox, await Neo4jStore.open(line.neo4j));
    const heard = await api.subscribe(`relationshipChanged(story: "${api.story}") { reason }`);
    line.begin();
    for (let time = 0; time < 2; time++)
      await expect(api.read('key')).rejects.toThrow('STORE_UNAVAILABLE');
    await line.end();
    await eventually(() => api.record({ attitude: 5 }));
    await eventually(() =>
      expect(heard).toEqual({ values: [{ reason: 'Secret Alliance' }], ended: undefined }),
    );
  });
});
