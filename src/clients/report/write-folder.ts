import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf, StoryGraphError } from '../../domain/errors.js';
import type { ReportRequest } from './contract.js';

type Format = ReportRequest['format'];
type Files = ReadonlyMap<string, string | Buffer>;

const MANIFEST = '.storygraph-report';

/** What a report may write. A manifest that was edited cannot lead out of the folder. */
const REPORT_PATH = /^(?:(?:assets|cast|chapters)\/)?[\p{L}\p{N}][\p{L}\p{N}.-]*$/u;

async function writtenBefore(folder: string): Promise<string[]> {
  const manifest = join(folder, MANIFEST);
  if (!existsSync(manifest)) return [];
  return (await readFile(manifest, 'utf8')).split(/\r?\n/).filter((path) => REPORT_PATH.test(path));
}

const formatOf = (path: string): Format => (path.endsWith('.md') ? 'markdown' : 'html');

async function replace(folder: string, format: Format, files: Files): Promise<void> {
  const earlier = new Set(await writtenBefore(folder));
  const clash = [...files.keys()].find(
    (path) => !earlier.has(path) && existsSync(join(folder, path)),
  );
  if (clash) throw new Error(`its ${clash} is not from a report. Choose another folder with --out`);
  const kept = [...earlier].filter((path) => formatOf(path) !== format);
  for (const path of earlier)
    if (formatOf(path) === format) await rm(join(folder, path), { force: true });
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, MANIFEST), [...kept, ...files.keys()].join('\n'));
  for (const [path, content] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}

/** Removes the earlier report in this format, which may tell of later chapters, and nothing else. */
export function writeFolder(folder: string, format: Format, files: Files): Promise<void> {
  return replace(folder, format, files).catch((cause: unknown) => {
    throw new StoryGraphError('INVALID_INPUT', `Cannot write to ${folder}: ${messageOf(cause)}.`, {
      cause,
    });
  });
}
