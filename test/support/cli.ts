import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { eventually } from './api.js';
import { runInProcess } from './in-process.js';

const MAIN = resolve('dist/cli/main.js');

/** Runs the command in a folder that is new for each test, and ends whatever is left running. */
export function useCli(environment = {}) {
  let children;
  const cli = {
    folder: '',

    start(...args) {
      const child = spawn(process.execPath, [MAIN, ...args], {
        cwd: cli.folder,
        env: { ...process.env, ...environment },
      });
      const running = {
        child,
        stdout: '',
        stderr: '',
        exited: once(child, 'close').then(([code]) => code),
      };
      for (const stream of ['stdout', 'stderr'])
        child[stream].setEncoding('utf8').on('data', (text) => (running[stream] += text));
      children.push(running);
      return running;
    },

    run: (...args) =>
      runInProcess(args, { cwd: cli.folder, env: { ...process.env, ...environment } }),

    /** For a test of the process itself, or of two at once. */
    async spawn(...args) {
      const running = cli.start(...args);
      const code = await running.exited;
      return { code, stdout: running.stdout, stderr: running.stderr };
    },

    async query(operation, ...args) {
      return JSON.parse((await cli.run('query', operation, ...args)).stdout).data;
    },

    async serve(...args) {
      const running = cli.start('serve', '--port', '0', ...args);
      await eventually(() => expect(running.stdout + running.stderr).toContain('/graphql'));
      return Object.assign(running, { url: /(http:\S+)\/graphql/.exec(running.stdout)[1] });
    },
  };
  beforeEach(() => {
    children = [];
    cli.folder = mkdtempSync(join(tmpdir(), 'storygraph-'));
  });
  afterEach(async () => {
    for (const { child } of children) child.kill();
    await Promise.all(children.map(({ exited }) => exited));
    rmSync(cli.folder, { recursive: true });
  });
  return cli;
}
