import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf, StoryGraphError } from '../domain/errors.js';

const MANIFEST = '.storygraph-report';

/** What a report may write. A manifest that was edited cannot lead out of the folder. */
const REPORT_PATH = /^(?:(?:assets|cast|chapters)\/)?[\p{L}\p{N}][\p{L}\p{N}.-]*$/u;

async function writtenBefore(folder: string): Promise<string[]> {
  const manifest = join(folder, MANIFEST);
  if (!existsSync(manifest)) return [];
  return (await readFile(manifest, 'utf8')).split(/\r?\n/).filter((path) => REPORT_PATH.test(path));
}

async function replace(folder: string, files: ReadonlyMap<string, string | Buffer>): Promise<void> {
  const earlier = new Set(await writtenBefore(folder));
  const clash = [...files.keys()].find(
    (path) => !earlier.has(path) && existsSync(join(folder, path)),
  );
  if (clash) throw new Error(`its ${clash} is not from a report. Choose another folder with --out`);
  for (const path of earlier) await rm(join(folder, path), { force: true });
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, MANIFEST), [...files.keys()].join('\n'));
  for (const [path, content] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}

/** Removes an earlier report's files, which may tell of later chapters, and touches no others. */
export function writeFolder(
  folder: string,
  files: ReadonlyMap<string, string | Buffer>,
): Promise<void> {
  return replace(folder, files).catch((cause: unknown) => {
    throw new StoryGraphError('INVALID_INPUT', `Cannot write to ${folder}: ${messageOf(cause)}.`, {
      cause,
    });
  });
}
