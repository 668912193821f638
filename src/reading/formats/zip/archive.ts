import { type FileEntry, Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import { checkSize, MAX_TEXT_BYTES, MAX_UNPACKED_BYTES } from '../../../domain/files/limits.js';
import type { NamedFile } from '../../../domain/files/text-file.js';
import { damaged, unsupported } from '../refusals.js';

/** Stored and deflated. */
const USUAL_METHODS = [0, 8];
const MAX_ENTRIES = 65_535;

async function listFiles(bytes: Uint8Array): Promise<Map<string, FileEntry>> {
  const zip = new ZipReader(new Uint8ArrayReader(bytes), {
    checkSignature: true,
    useWebWorkers: false,
  });
  const files = new Map<string, FileEntry>();
  let count = 0;
  for await (const entry of zip.getEntriesGenerator({ filenameEncoding: 'utf-8' })) {
    if (++count > MAX_ENTRIES) throw new RangeError('Too many entries');
    if (!entry.directory) files.set(entry.filename.replaceAll('\\', '/').normalize(), entry);
  }
  return files;
}

/** A zip file that unpacks only what is asked for, within a budget, and checks its checksums. */
export class Archive {
  readonly names: readonly string[];
  private unpacked = 0;

  private constructor(
    readonly filename: string,
    private readonly entries: ReadonlyMap<string, FileEntry>,
  ) {
    this.names = [...entries.keys()];
  }

  static async open({ filename, bytes }: NamedFile): Promise<Archive> {
    const entries = await listFiles(bytes).catch((cause: unknown) => {
      throw damaged(
        filename,
        'its list of files is missing or broken, as in a file cut short',
        cause,
      );
    });
    const total = [...entries.values()].reduce((sum, entry) => sum + entry.uncompressedSize, 0);
    checkSize(`Unpacked, "${filename}"`, total, MAX_UNPACKED_BYTES);
    return new Archive(filename, entries);
  }

  has(name: string): boolean {
    return this.entries.has(name);
  }

  /** `limit` is on all that has been read from the archive. */
  async read(name: string, limit = MAX_TEXT_BYTES): Promise<Buffer> {
    const entry = this.entries.get(name);
    if (!entry) throw damaged(this.filename, `${name} is missing from it`);
    if (entry.encrypted)
      throw unsupported(this.filename, 'has a password. Save a copy without one.');
    if (!USUAL_METHODS.includes(entry.compressionMethod)) {
      throw unsupported(
        this.filename,
        'is compressed in an unusual way. Zip it again with the default settings.',
      );
    }
    this.unpacked += Math.max(entry.uncompressedSize, entry.compressedSize);
    checkSize(`Unpacked, "${this.filename}"`, this.unpacked, limit);
    try {
      return Buffer.from(await entry.getData(new Uint8ArrayWriter()));
    } catch (cause) {
      throw damaged(
        this.filename,
        `${name} does not unpack to what the archive says it holds`,
        cause,
      );
    }
  }
}
