// A program that stands between StoryGraph and Neo4j. Its input closes however its parent dies,
// even by kill -9, and it then stops the server.
import { spawn } from 'node:child_process';
import { HomeLock } from './home-lock.js';

/** Neo4j recovers from its transaction log, so a server that will not stop can be killed. */
const SHUTDOWN_LIMIT_MS = 45_000;

const [home = '', java = '', ...args] = process.argv.slice(2);
const lock = new HomeLock(home);
const server = spawn(java, args, { stdio: ['ignore', 'inherit', 'inherit'], windowsHide: true });
let orphaned = false;

function stopServer(): void {
  lock.markStopping();
  server.kill('SIGTERM');
  setTimeout(() => server.kill('SIGKILL'), SHUTDOWN_LIMIT_MS);
}

lock.keepAlive();
process.on('SIGTERM', stopServer);
process.stdin.on('data', stopServer);
process.stdin.on('close', () => {
  orphaned = true;
  stopServer();
});
server.on('error', (error) => console.error(`ERROR ${error.message}`));
server.on('close', (code) => {
  if (orphaned) lock.release();
  process.exit(code ?? 1);
});
