import { mkdir, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer, type Server } from 'node:net';
import { join } from 'node:path';

export const LOOPBACK = '127.0.0.1';

/** Zero asks for any free port. */
export interface Ports {
  readonly bolt: number;
  readonly http: number;
}

export const USUAL_PORTS: Ports = { bolt: 7687, http: 7474 };
export const ANY_PORTS: Ports = { bolt: 0, http: 0 };

/** Writes `conf/neo4j.conf` with the preferred ports, or with free ones where those are busy. */
export async function configure(
  home: string,
  preferred: Ports,
  cutsLog: boolean,
  settings = '',
): Promise<Ports> {
  const { bolt, http } = await choosePorts(preferred);
  await mkdir(join(home, 'conf'), { recursive: true });
  await writeFile(
    join(home, 'conf', 'neo4j.conf'),
    `# StoryGraph writes this file again at every start.
server.default_listen_address=${LOOPBACK}
server.bolt.listen_address=${LOOPBACK}:${bolt}
server.bolt.advertised_address=${LOOPBACK}:${bolt}
server.http.listen_address=${LOOPBACK}:${http}
server.http.advertised_address=${LOOPBACK}:${http}
server.memory.pagecache.size=512m
db.tx_log.rotation.retention_policy=keep_none
db.tx_log.preallocate=false
# A full disk can leave half a transaction at the log's end, and Neo4j would then never start.
internal.dbms.tx_log.fail_on_corrupted_log_files=${!cutsLog}
dbms.usage_report.enabled=false
client.allow_telemetry=false
server.bolt.telemetry.enabled=false
# Netty otherwise idles for ten seconds before the server exits.
internal.dbms.bolt.netty_server_shutdown_quiet_period=0
${settings}`,
  );
  return { bolt, http };
}

async function choosePorts(preferred: Ports): Promise<Ports> {
  // Both are held at once, so that they cannot be the same.
  const bolt = await listen(preferred.bolt).catch(() => listen(0));
  const http = await listen(preferred.http).catch(() => listen(0));
  const ports = { bolt: portOf(bolt), http: portOf(http) };
  await Promise.all([bolt, http].map((server) => new Promise((done) => server.close(done))));
  return ports;
}

function listen(port: number): Promise<Server> {
  return new Promise((resolve, reject) => {
    const server = createServer((socket) => socket.destroy());
    server.once('error', reject).listen(port, LOOPBACK, () => resolve(server));
  });
}

function portOf(server: Server): number {
  return (server.address() as AddressInfo).port;
}
