import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';

const STAGING_PREFIX = '.partial-';
/** Longer than any download is allowed to take. */
const ABANDONED_AFTER_MS = 60 * 60_000;

/** Where downloads are kept. Everything in it can be fetched again. */
export function cacheFolder(): string {
  return resolve(process.env.STORYGRAPH_CACHE || envPaths('storygraph', { suffix: '' }).cache);
}

/**
 * Makes `folder` appear whole or not at all. `fill` works in a folder of its own, which is then
 * renamed, so an interrupted run leaves nothing that looks finished and the first of two wins.
 */
export async function fillAtomically(
  folder: string,
  fill: (staging: string) => Promise<void>,
): Promise<void> {
  const parent = dirname(folder);
  await mkdir(parent, { recursive: true });
  await removeAbandoned(parent);
  const staging = await mkdtemp(join(parent, STAGING_PREFIX));
  try {
    await fill(staging);
    await rename(staging, folder).catch((error: unknown) => {
      if (!existsSync(folder)) throw error;
    });
  } finally {
    await removeFolder(staging);
  }
}

export function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 3 });
}

async function removeAbandoned(parent: string): Promise<void> {
  for (const name of await readdir(parent)) {
    if (!name.startsWith(STAGING_PREFIX)) continue;
    const path = join(parent, name);
    const found = await stat(path).catch(() => null);
    if (found && Date.now() - found.mtimeMs > ABANDONED_AFTER_MS) await removeFolder(path);
  }
}
