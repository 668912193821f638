// Short forms of bench/faults, whose scenarios throw when a write is lost, doubled or half made.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { crowdOnOnePair } from '../../bench/faults/crowd.js';
import { killDuringWork } from '../../bench/faults/kills.js';
import { diskFull, neo4jDown } from '../../bench/faults/outages.js';
import { startService, withService } from '../../bench/support/service.js';
import { Neo4jStore } from '../../src/store/neo4j/neo4j-store.js';
import { eventually, interaction } from '../support/api.js';
import { cuttableLine } from '../support/line.js';
import { describeWithNeo4j } from '../support/neo4j.js';
import { useSandbox } from '../support/sandbox.js';
import { listening } from '../support/sockets.js';

const sandbox = useSandbox();

describe('on the embedded store', () => {
  it('loses and doubles nothing when killed during writes and a book', async () => {
    const { acknowledged } = await killDuringWork(
      { folder: sandbox.folder() },
      { rounds: 2, chapters: 12 },
    );
    expect(acknowledged).toBeGreaterThan(0);
  });

  it('loses no update of 32 writers', async () => {
    expect(await crowdOnOnePair({ folder: sandbox.folder() }, { writesEach: 2 })).toEqual({
      instances: 1,
      writes: 64,
    });
  });

  (process.platform === 'linux' ? it : it.skip)(
    'refuses writes while its files cannot grow, and keeps none of them',
    async () => {
      const limitFiles =
        (bytes) =>
        ({ pid }) =>
          execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
      expect(
        await diskFull(
          { folder: sandbox.folder() },
          { begin: limitFiles(1), end: limitFiles('unlimited') },
        ),
      ).toMatchObject({ codes: 'STORE_FULL', committedUnanswered: 0 });
    },
  );

  it('answers a request that is in flight at SIGTERM, and keeps its write', async () => {
    const place = { folder: sandbox.folder() };
    const service = await startService(place);
    sandbox.defer(() => service.stop('SIGKILL'));
    const headers = { 'content-type': 'application/json', expect: '100-continue' };
    const inFlight = request(service.url, { method: 'POST', headers });
    inFlight.flushHeaders();
    await once(inFlight, 'continue');
    const exited = service.stop();
    await eventually(() => expect(service.ask('{ __typename }')).rejects.toThrow());

    const query =
      'mutation ($i: InteractionInput!) { ingest(input: { story: "s", interactions: [$i] }) { userErrors { code } } }';
    inFlight.end(JSON.stringify({ query, variables: { i: interaction() } }));
    const [response] = await once(inFlight, 'response');
    expect([await json(response), await exited]).toEqual([
      { data: { ingest: { userErrors: [] } } },
      0,
    ]);
    const { story } = await withService(place, ({ ask }) =>
      ask('{ story(id: "s") { interactions { totalCount } } }'),
    );
    expect(story.interactions.totalCount).toBe(1);
  });
});

describeWithNeo4j('on Neo4j', () => {
  it('is unready while Neo4j is away, says to retry, and recovers by itself', async () => {
    const { neo4j, begin, end } = await cuttableLine(sandbox);
    const api = await listening(sandbox, await Neo4jStore.open(neo4j));
    expect(await neo4jDown(api, { begin, end })).toMatchObject({
      codes: 'STORE_UNAVAILABLE',
    });
  });
});
