import { rmSync, writeFileSync } from 'node:fs';
import { readFile, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { unavailable } from './unavailable.js';

const HEARTBEAT_MS = 500;
/** Neo4j's own store lock still protects the data should a live holder fall this far behind. */
const STALE_AFTER_MS = 10_000;
/** Time for the supervisor of a killed owner to notice, and to say that it is stopping. */
const NOTICE_MS = 2_000;
const STOPPING = 'stopping';

/**
 * Says that a server runs in a home folder. Its holder proves that it lives by touching the file,
 * because a process id may belong to a stranger after a reboot.
 */
export class HomeLock {
  private readonly path: string;

  constructor(private readonly home: string) {
    this.path = join(home, 'server.lock');
  }

  /** Waits for a server that is stopping or gone, and refuses one that is in use. */
  async acquire(onWait: () => void): Promise<void> {
    const began = Date.now();
    for (let attempt = 0; !(await this.create()); attempt++) {
      if (attempt === 0) onWait();
      const holder = await this.holder();
      if (holder && Math.abs(Date.now() - holder.touched) > STALE_AFTER_MS) {
        await rm(this.path, { force: true });
      } else if (holder?.owner && holder.owner !== STOPPING && holder.touched > began + NOTICE_MS) {
        throw unavailable(
          `The private Neo4j in ${this.home} is in use by process ${holder.owner}. ` +
            'Stop that process, or choose another data folder.',
        );
      }
      await sleep(HEARTBEAT_MS);
    }
  }

  /** Touches the lock until the returned function is called. */
  keepAlive(): () => void {
    const timer = setInterval(() => {
      const now = new Date();
      utimes(this.path, now, now).catch(() => undefined);
    }, HEARTBEAT_MS).unref();
    return () => clearInterval(timer);
  }

  markStopping(): void {
    try {
      writeFileSync(this.path, STOPPING);
    } catch {
      // A deleted folder or a full disk must not keep the server from stopping.
    }
  }

  release(): void {
    rmSync(this.path, { force: true });
  }

  private async create(): Promise<boolean> {
    try {
      await writeFile(this.path, String(process.pid), { flag: 'wx' });
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
      throw error;
    }
  }

  private async holder(): Promise<{ owner: string; touched: number } | null> {
    try {
      const { mtimeMs } = await stat(this.path);
      return { owner: await readFile(this.path, 'utf8'), touched: mtimeMs };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
      throw error;
    }
  }
}
