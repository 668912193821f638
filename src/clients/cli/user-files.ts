import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { messageOf, StoryGraphError } from '../../domain/errors.js';
import { checkSize, MAX_FILE_BYTES } from '../../domain/files/limits.js';
import { type NamedFile, openTextFile } from '../../domain/files/text-file.js';
import { packFolder } from '../../reading/open/pack-folder.js';

/** Says why a file could not be read. */
export function explained<T>(path: string, access: Promise<T>): Promise<T> {
  return access.catch((error: NodeJS.ErrnoException) => {
    throw new StoryGraphError(
      'INVALID_INPUT',
      `Cannot read ${path}: ${error.code === 'ENOENT' ? 'there is no such file' : messageOf(error)}.`,
    );
  });
}

async function readBytes(path: string): Promise<NamedFile> {
  checkSize(`"${path}"`, (await explained(path, stat(path))).size, MAX_FILE_BYTES);
  return { filename: basename(path), bytes: await explained(path, readFile(path)) };
}

/** A file, or a folder of chapter files, as the API takes it. */
export async function bookInput(
  path: string,
): Promise<{ filename: string; contentBase64: string }> {
  const isFolder = (await explained(path, stat(path))).isDirectory();
  const { filename, bytes } = await (isFolder ? packFolder(path) : readBytes(path));
  return { filename, contentBase64: Buffer.from(bytes).toString('base64') };
}

/** In whatever encoding and with whatever line ends it was saved. */
export async function readTextFile(path: string): Promise<string> {
  return (await openTextFile(await readBytes(path))).text.replace(/\r\n?/g, '\n');
}
