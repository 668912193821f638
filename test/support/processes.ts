import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

/** Asks `ps`, because in a container an orphan that has exited may linger as a zombie. */
export async function untilGone(pid: number) {
  for (;;) {
    const { stdout, error } = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)]);
    if (error) throw error;
    if (/^(Z|$)/.test(String(stdout).trim())) return;
    await sleep(50);
  }
}
