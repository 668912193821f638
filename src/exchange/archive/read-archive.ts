import { createHash } from 'node:crypto';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { StoryGraphError } from '../../domain/errors.js';
import type { Entry } from '../../domain/ledger/entries.js';
import { VERSION } from '../../platform/version.js';
import type { ImportFile } from '../import-file.js';
import { flawOf } from './entry-shapes.js';
import { ARCHIVE_FORMAT, type Header, lineOf, type Trailer } from './format.js';
import { References } from './references.js';

const LINES_PER_TURN = 2_000;

/** Line by line, since a large archive is longer than a string can be. */
function* linesOf(saved: Buffer): Generator<[number, string]> {
  // Windows PowerShell writes what is redirected to a file as UTF-16.
  const bytes = saved[0] === 0xff ? Buffer.from(saved.toString('utf16le')) : saved;
  const [lineFeed, carriageReturn] = [10, 13];
  const lineEnd = bytes.includes(lineFeed) ? lineFeed : carriageReturn;
  for (let [start, line] = [0, 1]; start < bytes.length; line++) {
    const end = bytes[start] === lineEnd ? start : bytes.indexOf(lineEnd, start);
    const text =
      end === start ? '' : bytes.toString('utf8', start, end < 0 ? undefined : end).trim();
    if (text) yield [line, text];
    start = end < 0 ? bytes.length : end + 1;
  }
}

const damaged = (where: string, reason: string) =>
  new StoryGraphError('DAMAGED_EXPORT', `${where}: ${reason}`);

function parsed(where: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged(where, 'The line is not JSON. The file is damaged or was cut short.');
  }
}

function checkHeader(where: string, value: unknown): Partial<Header> {
  const header = (value ?? {}) as Partial<Header>;
  const { storygraph: format = 0 } = header;
  if (!Number.isInteger(format) || format < 1)
    throw damaged(where, 'The line that names the format is missing or damaged.');
  if (format <= ARCHIVE_FORMAT) return header;
  throw new StoryGraphError(
    'EXPORT_TOO_NEW',
    `${where}: The file has format ${format}, and this StoryGraph reads up to ${ARCHIVE_FORMAT}. Upgrade StoryGraph to import it.`,
  );
}

/** A later version may add kinds of entry and fields without raising the format. */
function unknownEntry(where: string, flaw: string, { writtenBy }: Partial<Header>) {
  const isLater =
    typeof writtenBy === 'string' && writtenBy.localeCompare(VERSION, 'en', { numeric: true }) > 0;
  if (!isLater) return damaged(where, flaw);
  return new StoryGraphError(
    'EXPORT_TOO_NEW',
    `${where}: ${flaw} StoryGraph ${writtenBy} wrote the file, and this is ${VERSION}. Upgrade to import it.`,
  );
}

/** Anyone can make a checksum fit, so every entry is checked as well. */
export async function readArchive({ filename, bytes }: ImportFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  const [hash, references] = [createHash('sha256'), new References()];
  let header: Partial<Header> | undefined;
  let trailer: Partial<Trailer> | undefined;
  for (const [line, text] of linesOf(bytes)) {
    const where = `${filename}:${line}`;
    if (trailer) throw damaged(where, 'The file goes on after its last line.');
    const value = parsed(where, text);
    if (!header) header = checkHeader(where, value);
    else if (value && Object.hasOwn(value, 'sha256')) trailer = value;
    else {
      const flaw = flawOf(value);
      if (flaw) throw unknownEntry(where, flaw, header);
      const entry = value as Entry;
      const dangling = references.flawOf(entry);
      if (dangling) throw damaged(where, dangling);
      hash.update(lineOf(entry));
      if (entries.push(entry) % LINES_PER_TURN === 0) await yieldToOthers();
    }
  }
  if (!trailer) throw damaged(filename, 'The last line is missing. The file was cut short.');
  if (trailer.entries !== entries.length || trailer.sha256 !== hash.digest('hex'))
    throw damaged(filename, 'The checksum does not fit. The file was changed after its export.');
  const dangling = references.flawOfSettings();
  if (dangling) throw damaged(filename, dangling);
  return entries;
}
