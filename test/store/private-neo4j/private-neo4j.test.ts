import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import neo4j from 'neo4j-driver';
import { packagePath } from '../../../src/platform/package-path.js';
import { startPrivateNeo4j } from '../../../src/store/neo4j/private/private-neo4j.js';
import { describeWithLauncher } from '../../support/neo4j-launcher.js';
import { useSandbox } from '../../support/sandbox.js';

const sandbox = useSandbox();
const TWO_STARTS_MS = 300_000;

const refusal = (pattern) => ({
  code: 'STORE_UNAVAILABLE',
  message: expect.stringMatching(pattern),
});
const start = (home = sandbox.folder(), preferredPorts = { bolt: 0, http: 0 }) =>
  startPrivateNeo4j({ home, preferredPorts });

async function query({ uri, username, password }, cypher) {
  const driver = neo4j.driver(uri, neo4j.auth.basic(username, password));
  const { records } = await driver.executeQuery(cypher).finally(() => driver.close());
  return records.map((record) => record.toObject());
}

describe('on a machine that lacks something', () => {
  /** Leaves these shell scripts as the only programs on PATH. */
  function install(programs) {
    delete process.env.JAVA_HOME;
    process.env.STORYGRAPH_CACHE = sandbox.folder();
    process.env.PATH = sandbox.folder();
    for (const [name, script] of Object.entries(programs)) {
      writeFileSync(join(process.env.PATH, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    }
  }
  const java = (version) => `echo 'openjdk version "${version}"' >&2`;

  it.each([
    [{}, /no Java.*apt install.*docker compose/],
    [{ java: java('1.8.0_402') }, /17 or 21.*only Java 8/],
    [{ java: java('21.0.2') }, /Maven.*apt install maven.*docker compose/],
  ])('says what to install, given %j', async (programs, pattern) => {
    install(programs);
    await expect(start()).rejects.toMatchObject(refusal(pattern));
  });

  it('keeps nothing of a fetch that failed', async () => {
    const mvn = `case "$*" in *--version) exit 0;; esac; : > lib; echo '[ERROR] No route'; exit 1`;
    install({ java: java('17.0.1'), mvn });
    await expect(start()).rejects.toMatchObject(refusal(/No route/));
    expect(readdirSync(join(process.env.STORYGRAPH_CACHE, 'neo4j'))).toEqual([]);
  });
});

describeWithLauncher('with the real server', () => {
  it(
    'survives Ctrl-C, ends with a killed parent, and restarts at once with its data and login',
    async () => {
      const home = sandbox.folder();
      const module = pathToFileURL(packagePath('dist/store/neo4j/private/private-neo4j.js'));
      const options = JSON.stringify({ home, preferredPorts: { bolt: 0, http: 0 } });
      const script = `process.on('SIGINT', () => {});
        console.log(JSON.stringify(await (await import('${module}')).startPrivateNeo4j(${options})))`;
      const parent = spawn(process.execPath, ['--input-type=module', '-e', script], {
        detached: true,
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      sandbox.defer(() => parent.kill('SIGKILL'));
      const first = JSON.parse((await once(parent.stdout, 'data'))[0]);

      process.kill(-parent.pid, 'SIGINT');
      await expect(start(home)).rejects.toMatchObject(refusal(`in use by process ${parent.pid}`));
      await query(first, 'CREATE (:Note { text: "kept" })');

      parent.kill('SIGKILL');
      const busy = (await sandbox.serve(() => {})).port;
      const http = Number(new URL(first.browserUrl).port);
      const second = await start(home, { bolt: busy, http });
      sandbox.defer(second.stop);

      expect(second).toMatchObject({ password: first.password, browserUrl: first.browserUrl });
      expect(second.uri).not.toContain(`:${busy}`);
      expect(await query(second, 'MATCH (n:Note) RETURN n.text AS text')).toEqual([
        { text: 'kept' },
      ]);
      expect(await (await fetch(second.browserUrl)).text()).toContain('Neo4j Browser');
      expect(statSync(join(home, 'password')).mode & 0o777).toBe(0o600);
      await expect(query({ ...second, password: 'neo4j' }, 'RETURN 1')).rejects.toMatchObject({
        code: 'Neo.ClientError.Security.Unauthorized',
      });

      await Promise.all([second.stop(), second.stop()]);
      await expect(fetch(second.browserUrl)).rejects.toThrow();
      expect(readFileSync(join(home, 'logs/console.log'), 'utf8')).toContain('Stopped.');
    },
    TWO_STARTS_MS,
  );

  it('explains an early exit from the log', async () => {
    const home = sandbox.folder();
    writeFileSync(join(home, 'password'), 'irrelevant');
    writeFileSync(join(home, 'data'), 'a file where a folder belongs');
    await expect(start(home)).rejects.toMatchObject(
      refusal(/stopped while starting.*Caused by.*data.*console\.log/s),
    );
  });

  it('takes over the lock that a power cut left, and says when the password is lost', async () => {
    const home = sandbox.folder();
    mkdirSync(join(home, 'data/databases/system'), { recursive: true });
    writeFileSync(join(home, 'server.lock'), String(process.pid));
    utimesSync(join(home, 'server.lock'), 0, 0);
    await expect(start(home)).rejects.toMatchObject(refusal(/data but no password/));
  });
});
