import { gunzipSync } from 'node:zlib';
import type { BookFile } from '../../book.js';
import { checkSize, MAX_TEXT_BYTES, MAX_UNPACKED_BYTES } from '../../limits.js';
import { damaged, unsupported } from '../refusals.js';

interface Entry {
  readonly isEncrypted: boolean;
  readonly method: number;
  readonly checksum: number;
  readonly size: number;
  readonly packedSize: number;
  readonly offset: number;
}

// Signatures and field positions are those of PKWARE's zip format.
const END_OF_DIRECTORY = 'PK\x05\x06';
const ZIP64_END_OF_DIRECTORY = 'PK\x06\x06';
const DIRECTORY_ENTRY = 0x02014b50;
const IN_ZIP64_FIELD = 0xffffffff;
const [STORED, DEFLATED] = [0, 8];
const GZIP_HEADER = Buffer.from([0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0]);
const MAX_ENTRIES = 65_535;

/** Replaces the values that did not fit in 32 bits, which follow in order in an extra field. */
function widened(values: number[], extra: Buffer): number[] {
  if (!values.includes(IN_ZIP64_FIELD)) return values;
  let at = 0;
  while (extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2);
  at -= 4;
  return values.map((value) =>
    value === IN_ZIP64_FIELD ? Number(extra.readBigUInt64LE((at += 8))) : value,
  );
}

function readDirectory(zip: Buffer): Map<string, Entry> {
  const end = zip.lastIndexOf(END_OF_DIRECTORY);
  if (end < 0) throw new RangeError('No central directory');
  let at = zip.readUInt32LE(end + 16);
  if (at === IN_ZIP64_FIELD)
    at = Number(zip.readBigUInt64LE(zip.lastIndexOf(ZIP64_END_OF_DIRECTORY) + 48));
  const entries = new Map<string, Entry>();
  while (zip.readUInt32LE(at) === DIRECTORY_ENTRY && entries.size <= MAX_ENTRIES) {
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    const extraEnd = nameEnd + zip.readUInt16LE(at + 30);
    const [size = 0, packedSize = 0, offset = 0] = widened(
      [24, 20, 42].map((field) => zip.readUInt32LE(at + field)),
      zip.subarray(nameEnd, extraEnd),
    );
    entries.set(
      zip
        .toString('utf8', at + 46, nameEnd)
        .replaceAll('\\', '/')
        .normalize(),
      {
        isEncrypted: (zip.readUInt16LE(at + 8) & 1) === 1,
        method: zip.readUInt16LE(at + 10),
        checksum: zip.readUInt32LE(at + 16),
        size,
        packedSize,
        offset,
      },
    );
    at = extraEnd + zip.readUInt16LE(at + 32);
  }
  if (entries.size > MAX_ENTRIES || zip.toString('latin1', at, at + 2) !== 'PK')
    throw new RangeError('Bad central directory');
  return entries;
}

/** Framed as gzip, so that zlib checks the checksum, and stops at the size that was declared. */
function inflate(packed: Buffer, { checksum, size }: Entry): Buffer {
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(checksum, 0);
  trailer.writeUInt32LE(size, 4);
  return gunzipSync(Buffer.concat([GZIP_HEADER, packed, trailer]), { maxOutputLength: size + 1 });
}

/**
 * A zip file that unpacks only what is asked for, within a budget. fflate's reader is not used,
 * since it checks no checksum and inflates to the end an entry that understates its size.
 */
export class Archive {
  readonly filename: string;
  readonly names: readonly string[];
  private readonly zip: Buffer;
  private readonly entries: Map<string, Entry>;
  private unpacked = 0;

  constructor({ filename, bytes }: BookFile) {
    this.filename = filename;
    this.zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    try {
      this.entries = readDirectory(this.zip);
    } catch (cause) {
      throw damaged(
        filename,
        'its list of files is missing or broken, as in a file cut short',
        cause,
      );
    }
    this.names = [...this.entries.keys()].filter((name) => !name.endsWith('/'));
    const total = [...this.entries.values()].reduce((sum, { size }) => sum + size, 0);
    checkSize(`Unpacked, "${filename}"`, total, MAX_UNPACKED_BYTES);
  }

  has(name: string): boolean {
    return this.entries.has(name);
  }

  /** `limit` is on all that has been read from the archive. */
  read(name: string, limit = MAX_TEXT_BYTES): Buffer {
    const entry = this.entries.get(name);
    if (!entry) throw damaged(this.filename, `${name} is missing from it`);
    if (entry.isEncrypted)
      throw unsupported(this.filename, 'has a password. Save a copy without one.');
    if (entry.method !== STORED && entry.method !== DEFLATED) {
      throw unsupported(
        this.filename,
        'is compressed in an unusual way. Zip it again with the default settings.',
      );
    }
    this.unpacked += Math.max(entry.size, entry.packedSize);
    checkSize(`Unpacked, "${this.filename}"`, this.unpacked, limit);
    try {
      const { offset, packedSize } = entry;
      const start =
        offset + 30 + this.zip.readUInt16LE(offset + 26) + this.zip.readUInt16LE(offset + 28);
      const packed = this.zip.subarray(start, start + packedSize);
      return entry.method === STORED ? packed : inflate(packed, entry);
    } catch (cause) {
      throw damaged(
        this.filename,
        `${name} does not unpack to what the archive says it holds`,
        cause,
      );
    }
  }
}
