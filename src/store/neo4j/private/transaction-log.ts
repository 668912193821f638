// Neo4j either refuses any damaged log, or cuts it at the first damage and drops every write after
// it. Only a look at the log tells which is right. The layout is that of Neo4j 5.26.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import crc32c from 'crc-32/crc32c.js';
import { StoryGraphError } from '../../../domain/errors.js';
import { counted } from '../../../domain/wording.js';

const HEADER_BYTES = 128;
const CHECKPOINT_BYTES = 232;
/** A commit record is its format and type, an id, a time, and the CRC of its whole transaction. */
const COMMIT_START = Buffer.from([0x14, 0x05]);
const COMMIT_BYTES = 22;
const CRC_BYTES = 4;
const [EARLIEST, LATEST] = [BigInt(Date.UTC(2000, 0)), BigInt(Date.UTC(2200, 0))];

const isSound = (record: Buffer) =>
  crc32c.buf(record.subarray(0, -CRC_BYTES)) === record.readInt32LE(record.length - CRC_BYTES);

/** Where each thing ends that looks like a commit record. */
function commitEnds(log: Buffer, from: number): number[] {
  const ends = [];
  for (let at = from - 1; (at = log.indexOf(COMMIT_START, at + 1)) >= 0;) {
    if (at + COMMIT_BYTES > log.length) break;
    const [id, time] = [log.readBigUInt64LE(at + 2), log.readBigUInt64LE(at + 10)];
    if (id < 2n ** 48n && time > EARLIEST && time < LATEST) ends.push(at + COMMIT_BYTES);
  }
  return ends;
}

/** How far the transactions are whole, and how many were committed beyond that. */
function readLog(log: Buffer, from: number): { soundTo: number; commitsBeyond: number } {
  const ends = commitEnds(log, from);
  let soundTo = from;
  for (const end of ends) if (isSound(log.subarray(soundTo, end))) soundTo = end;
  return { soundTo, commitsBeyond: ends.filter((end) => end > soundTo).length };
}

function numbered(names: readonly string[], prefix: string): number[] {
  return names
    .filter((name) => name.startsWith(prefix))
    .map((name) => Number(name.slice(prefix.length)))
    .filter(Number.isInteger)
    .sort((a, b) => a - b);
}

/** What comes before the last checkpoint is in the store files, and is never read again. */
async function lastCheckpoint(folder: string, names: readonly string[]) {
  const last = { file: 0, offset: HEADER_BYTES, isTorn: false };
  for (const number of numbered(names, 'checkpoint.')) {
    const bytes = await readFile(join(folder, `checkpoint.${number}`));
    let at = HEADER_BYTES;
    for (; at + CHECKPOINT_BYTES <= bytes.length; at += CHECKPOINT_BYTES) {
      const record = bytes.subarray(at, at + CHECKPOINT_BYTES);
      if (!isSound(record)) break;
      last.file = Number(record.readBigUInt64LE(2));
      last.offset = Number(record.readBigUInt64LE(10));
    }
    last.isTorn = at < bytes.length && bytes.length - at < CHECKPOINT_BYTES;
  }
  return last;
}

async function isTorn(folder: string): Promise<boolean> {
  const names = await readdir(folder);
  const checkpoint = await lastCheckpoint(folder, names);
  let firstFault: string | undefined;
  let lost = 0;
  for (const number of numbered(names, 'neostore.transaction.db.')) {
    if (number < checkpoint.file) continue;
    const path = join(folder, `neostore.transaction.db.${number}`);
    const log = await readFile(path);
    const from = number === checkpoint.file ? checkpoint.offset : HEADER_BYTES;
    const { soundTo, commitsBeyond } = readLog(log, from);
    lost += firstFault ? commitEnds(log, from).length : commitsBeyond;
    if (soundTo !== log.length) firstFault ??= `${path} is damaged after byte ${soundTo}`;
  }
  if (lost === 0) return checkpoint.isTorn || firstFault !== undefined;
  throw new StoryGraphError(
    'STORE_DAMAGED',
    `Neo4j's log ${firstFault}, and starting would lose ${counted(lost, 'committed write')}. Nothing was changed. Restore the data folder from a backup. To go on without those writes, keep a copy of the folder and cut the file at that byte.`,
  );
}

/** Whether a log ends in half a write, which nobody was told had been made. Throws for worse damage. */
export async function hasTornLog(home: string): Promise<boolean> {
  const root = join(home, 'data', 'transactions');
  const databases = await readdir(root, { withFileTypes: true }).catch(() => []);
  const folders = databases.filter((entry) => entry.isDirectory());
  return (await Promise.all(folders.map(({ name }) => isTorn(join(root, name))))).includes(true);
}
