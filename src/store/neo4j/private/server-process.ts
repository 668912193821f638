import { spawn } from 'node:child_process';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packagePath } from '../../../platform/package-path.js';
import { failureIn } from './run-program.js';
import { unavailable } from './unavailable.js';

export interface Installation {
  readonly home: string;
  readonly java: string;
  readonly classPath: string;
}

/** Leaves room for a large store to recover after a crash. */
const START_LIMIT_MS = 10 * 60_000;
const POLL_MS = 100;
const READY_LINE = /INFO\s+Started\.\s*$/m;

const JVM_OPTIONS = [
  '-Xmx2g',
  '-XX:+UseG1GC',
  '-Dfile.encoding=UTF-8',
  '--add-opens=java.base/java.nio=ALL-UNNAMED',
  '--add-opens=java.base/java.io=ALL-UNNAMED',
  '--add-opens=java.base/sun.nio.ch=ALL-UNNAMED',
  '-Dio.netty.tryReflectionSetAccessible=true',
];

/** Resolves, once the server is ready, with the function that stops it. */
export async function launchServer(installation: Installation): Promise<() => Promise<void>> {
  mkdirSync(join(installation.home, 'logs'), { recursive: true });
  const logFile = join(installation.home, 'logs', 'console.log');
  const { exited, stop } = supervise(installation, logFile);
  try {
    const deadline = Date.now() + START_LIMIT_MS;
    // The log is asked rather than the port, where another server might be answering.
    while (Date.now() < deadline) {
      const hasExited = await Promise.race([exited.then(() => true), sleep(POLL_MS, false)]);
      const log = await readFile(logFile, 'utf8');
      if (hasExited) {
        throw unavailable(`Neo4j stopped while starting:\n${failureIn(log)}\nSee ${logFile}.`);
      }
      if (READY_LINE.test(log)) return stop;
    }
    throw unavailable(`Neo4j was not ready in ${START_LIMIT_MS / 60_000} minutes. See ${logFile}.`);
  } catch (error) {
    await stop();
    throw error;
  }
}

function supervise({ home, java, classPath }: Installation, logFile: string) {
  const log = openSync(logFile, 'w');
  const supervisor = spawn(
    process.execPath,
    [
      packagePath('dist/store/neo4j/private/supervisor.js'),
      home,
      ...[java, '-cp', classPath, ...JVM_OPTIONS, 'org.neo4j.server.CommunityEntryPoint'],
      ...[`--home-dir=${home}`, `--config-dir=${join(home, 'conf')}`, '--console-mode'],
    ],
    // A process group of its own keeps the terminal's Ctrl-C from it while the parent drains.
    { detached: true, env: process.env, stdio: ['pipe', log, log], windowsHide: true },
  );
  closeSync(log);
  supervisor.stdin?.on('error', () => undefined);
  const exited = new Promise<void>((resolve) => {
    supervisor.once('error', () => resolve());
    supervisor.once('exit', (_code, signal) => {
      if (signal && supervisor.pid) killGroup(supervisor.pid);
      resolve();
    });
  });
  const stop = () => {
    supervisor.stdin?.write('stop');
    return exited;
  };
  return { exited, stop };
}

/** A supervisor that was itself killed leaves the server behind in its group. */
function killGroup(leader: number): void {
  try {
    process.kill(-leader, 'SIGKILL');
  } catch {
    // Nothing was left.
  }
}
