import { execFileSync } from 'node:child_process';
import neo4j from 'neo4j-driver';
import { startPrivateNeo4j } from '../../dist/store/neo4j/private/private-neo4j.js';

/** A private Neo4j that can be killed, and comes back at the same address. */
export async function startNeo4j(home) {
  let server = await startPrivateNeo4j({ home, preferredPorts: { bolt: 0, http: 0 } });
  const { uri, username, password } = server;
  const preferredPorts = { bolt: Number(new URL(uri).port), http: 0 };
  return {
    uri,
    username,
    password,
    stop: () => server.stop(),
    async kill() {
      const processes = String(execFileSync('ps', ['-e', '-ww', '-o', 'pid=,args='])).split('\n');
      const java = processes.find(
        (line) => line.includes(`--home-dir=${home} `) && !line.includes('supervisor.js'),
      );
      process.kill(parseInt(java), 'SIGKILL');
      await server.stop();
    },
    async restart() {
      await server.stop();
      server = await startPrivateNeo4j({ home, preferredPorts });
    },
  };
}

export function driverFor({ uri, username, password }) {
  return neo4j.driver(uri, neo4j.auth.basic(username, password), { disableLosslessIntegers: true });
}
