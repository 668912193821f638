import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import neo4j from 'neo4j-driver';
import { startPrivateNeo4j } from '../../../src/store/neo4j/private/private-neo4j.js';
import { hasTornLog } from '../../../src/store/neo4j/private/transaction-log.js';
import { describeWithLauncher } from '../../support/neo4j-launcher.js';
import { useSandbox } from '../../support/sandbox.js';

const sandbox = useSandbox();
const LOG = 'data/transactions/neo4j/neostore.transaction.db.0';
const start = (home) => startPrivateNeo4j({ home, preferredPorts: { bolt: 0, http: 0 } });
const driverOf = ({ uri, username, password }) =>
  neo4j.driver(uri, neo4j.auth.basic(username, password), { disableLosslessIntegers: true });
const textOf = (number) => `Write ${number} — ${'and so on, '.repeat(30)}`;

describeWithLauncher('after forty writes', () => {
  let root;
  beforeAll(async () => {
    root = mkdtempSync(join(tmpdir(), 'storygraph-'));
    const server = await start(join(root, 'stopped'));
    const driver = driverOf(server);
    for (let number = 1; number <= 40; number++)
      await driver.executeQuery('CREATE (:Note {text: $text})', { text: textOf(number) });
    // As a power cut would leave it.
    cpSync(join(root, 'stopped'), join(root, 'crashed'), {
      recursive: true,
      filter: (path) => !path.endsWith('server.lock'),
    });
    await driver.close();
    await server.stop();
  });
  afterAll(() => rmSync(root, { recursive: true }));

  function damaged(state, change) {
    const home = sandbox.folder();
    cpSync(join(root, state), home, { recursive: true });
    const log = readFileSync(join(home, LOG));
    const bytes = change(log, (number) => log.indexOf(`Write ${number} `));
    writeFileSync(join(home, LOG), bytes);
    return { home, bytes };
  }

  it.each([
    ['one byte', (log, at) => log.fill(0, at(6), at(6) + 1), 35],
    ['the last write', (log, at) => log.fill(0, at(40), at(40) + 1), 1],
    ['a whole block', (log, at) => log.fill(0, at(6), at(11)), 30],
  ])('refuses to start with %s damaged, and leaves the log alone', async (_, change, lost) => {
    const { home, bytes } = damaged('crashed', change);
    await expect(start(home)).rejects.toMatchObject({
      code: 'STORE_DAMAGED',
      message: expect.stringMatching(`${LOG} is damaged after byte \\d+.* lose ${lost} committed`),
    });
    expect(readFileSync(join(home, LOG)).equals(bytes)).toBe(true);
  });

  it('has nothing to cut from a whole log, or before a checkpoint', async () => {
    expect(await hasTornLog(join(root, 'crashed'))).toBe(false);
    expect(await hasTornLog(damaged('stopped', (log, at) => log.fill(0, at(6), at(11))).home)).toBe(
      false,
    );
  });

  it('cuts a torn tail, and keeps every write before it', async () => {
    const { home } = damaged('crashed', (log, at) =>
      Buffer.concat([log, log.subarray(at(6), at(6) + 99)]),
    );
    const server = await start(home);
    sandbox.defer(server.stop);
    const driver = driverOf(server);
    sandbox.defer(() => driver.close());
    const { records } = await driver.executeQuery('MATCH (note:Note) RETURN count(note) AS count');
    expect(records[0].get('count')).toBe(40);
  });
});
