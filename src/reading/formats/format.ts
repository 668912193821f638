import type { NamedFile } from '../../domain/files/text-file.js';
import type { Manuscript } from '../book/manuscript.js';
import type { Archive } from './zip/archive.js';

interface Described {
  /** As messages call it. */
  readonly name: string;
  readonly extensions: readonly string[];
}

/** Turns a file into blocks. Dividing them into chapters is left to `chapters/`. */
export interface FileFormat extends Described {
  /** Matches its first kilobyte, taken as Latin-1. */
  readonly signature?: RegExp;
  /** Its signature then counts for more than any extension. */
  readonly isBinary?: boolean;
  read(file: NamedFile): Promise<Manuscript>;
}

/** One whose files are zips. */
export interface ZipFormat extends Described {
  /** Matches the name of an entry that it always has. */
  readonly entry: RegExp;
  readZip(archive: Archive): Promise<Manuscript>;
}

export type Format = FileFormat | ZipFormat;

export function extensionOf(filename: string): string {
  return /\.(\w+)$/.exec(filename)?.[1]?.toLowerCase() ?? '';
}
