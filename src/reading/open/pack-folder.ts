import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join, posix, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { messageOf, StoryGraphError } from '../../domain/errors.js';
import { checkSize, MAX_FILE_BYTES } from '../../domain/files/limits.js';
import type { NamedFile } from '../../domain/files/text-file.js';
import { FORMAT_NAMES } from '../formats/formats.js';
import { isChapterFile, isClutter, isOtherDocument } from '../formats/zip/chapter-file-names.js';

/** In local time, as zip files keep it, so that the bytes are the same in every time zone. */
const FIXED_TIME = new Date(2000, 0, 1, 12);

/** Links to folders are not followed, since they may lead in a circle. */
async function* pathsIn(root: string, folder = ''): AsyncGenerator<string> {
  for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
    const path = posix.join(folder, entry.name);
    if (entry.isDirectory() && !isClutter(path) && !isOtherDocument(path))
      yield* pathsIn(root, path);
    else if (isChapterFile(path) || isOtherDocument(path)) yield path;
  }
}

async function filesIn(root: string): Promise<Record<string, Uint8Array>> {
  const paths: string[] = [];
  for await (const path of pathsIn(root)) paths.push(path);
  const files: Record<string, Uint8Array> = {};
  let size = 0;
  for (const path of paths.sort()) {
    // Only the name of a document that we cannot read, so that the user is told of it.
    files[path] = new Uint8Array();
    const stats = isChapterFile(path) ? await stat(join(root, path)) : null;
    if (!stats?.isFile()) continue;
    checkSize(`The folder "${root}"`, (size += stats.size), MAX_FILE_BYTES);
    files[path] = await readFile(join(root, path));
  }
  return files;
}

/** Zips a folder's book files for `openBook`. The same files always give the same bytes. */
export async function packFolder(path: string): Promise<NamedFile> {
  const files = await filesIn(path).catch((cause: unknown) => {
    if (cause instanceof StoryGraphError) throw cause;
    throw new StoryGraphError(
      'INVALID_INPUT',
      `Cannot read the folder "${path}": ${messageOf(cause)}`,
      { cause },
    );
  });
  if (Object.keys(files).length === 0) {
    throw new StoryGraphError('EMPTY_BOOK', `The folder "${path}" holds no ${FORMAT_NAMES} files.`);
  }
  return {
    filename: `${basename(resolve(path))}.zip`,
    bytes: zipSync(files, { mtime: FIXED_TIME }),
  };
}
