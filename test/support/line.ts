import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { neo4jConnection } from './neo4j.js';

/** A way to the test run's Neo4j that can be cut, since other tests need the server itself. */
export async function cuttableLine(sandbox, { firstAnswerMs = 0 } = {}) {
  const { hostname, port } = new URL(neo4jConnection.uri);
  const sockets = new Set();
  let isMute = false;
  const opensAt = Date.now() + firstAnswerMs;
  const server = createServer((near) => {
    const far = connect(Number(port), hostname);
    for (const socket of [near, far]) sockets.add(socket.on('error', () => undefined));
    if (!isMute) setTimeout(() => near.pipe(far).pipe(near), Math.max(0, opensAt - Date.now()));
  });
  const listen = (at) => once(server.listen(at, '127.0.0.1'), 'listening');
  await listen(0);
  const own = server.address().port;
  const cut = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  sandbox.defer(cut);
  return {
    neo4j: { ...neo4jConnection, uri: `bolt://127.0.0.1:${own}` },
    begin: cut,
    end: () => listen(own),
    /** Drops the open connections without a word, and with `newOnesToo` those to come. */
    mute(newOnesToo) {
      isMute = newOnesToo;
      for (const socket of sockets) socket.unpipe();
    },
  };
}
