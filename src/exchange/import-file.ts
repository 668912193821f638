import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { messageOf, StoryGraphError } from '../domain/errors.js';
import type { NamedFile } from '../domain/files/text-file.js';

/** About as many entries as fit in memory. */
export const MAX_IMPORT_BYTES = 500 * 1024 * 1024;

export interface ImportFile extends NamedFile {
  readonly bytes: Buffer;
}

const isGzipped = (bytes: Uint8Array) => bytes[0] === 0x1f && bytes[1] === 0x8b;

export function tooLargeToImport(filename: string): StoryGraphError {
  return new StoryGraphError(
    'TOO_LARGE',
    `${filename}: An import may have ${MAX_IMPORT_BYTES / 1024 / 1024} MB at most, once unpacked.`,
  );
}

export async function unpacked({ filename, bytes }: NamedFile): Promise<ImportFile> {
  if (!isGzipped(bytes))
    return { filename, bytes: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length) };
  try {
    return {
      filename: filename.replace(/\.gz$/i, ''),
      bytes: await promisify(gunzip)(bytes, { maxOutputLength: MAX_IMPORT_BYTES }),
    };
  } catch (error) {
    if (error instanceof RangeError) throw tooLargeToImport(filename);
    throw new StoryGraphError(
      'DAMAGED_EXPORT',
      `${filename}: It cannot be unpacked: ${messageOf(error)}.`,
    );
  }
}
