import { createHash } from 'node:crypto';
import { StoryGraphError } from '../../domain/errors.js';
import type { Entry } from '../../domain/ledger/entries.js';
import type { Ledger } from '../../domain/ledger/ledger.js';
import { digest } from '../../platform/digest.js';
import { VERSION } from '../../platform/version.js';
import { ARCHIVE_FORMAT, type Header, lineOf, type Trailer } from './format.js';

const PAGE_CHARACTERS = 4_000_000;

export interface ArchivePage {
  readonly text: string;
  /** Absent on the last page. */
  readonly next?: string;
}

function historyTo({ incarnation, entries }: Ledger, end: number): string {
  return digest(incarnation + lineOf(entries.at(end - 1)!));
}

/** A cursor holds the revision of the first page, so that later writes do not tear the file. */
function rangeOf(ledger: Ledger, cursor: string): [number, number] {
  const { entries } = ledger;
  const [, from, revision, of] =
    /^(\d{1,9}):(\d{1,9}):(.*)$/.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (of === undefined) {
    throw new StoryGraphError(
      'INVALID_CURSOR',
      `"${cursor}" is not a cursor. Pass the endCursor of the previous page.`,
    );
  }
  const [start, end] = [Number(from), Number(revision)];
  // A purge alone rewrites entries, which earlier pages may have shown.
  const isPurged = entries.from(end).some(({ type }) => type === 'purge');
  if (start < end && end <= entries.length && of === historyTo(ledger, end) && !isPurged)
    return [start, end];
  throw new StoryGraphError(
    'INVALID_CURSOR',
    'The story was replaced or restored, or an entry purged, while it was being exported. Start again.',
  );
}

function trailerOf(entries: readonly Entry[]): Trailer {
  const hash = createHash('sha256');
  for (const entry of entries) hash.update(lineOf(entry));
  return { entries: entries.length, sha256: hash.digest('hex') };
}

/** The pages, joined, are the file. */
export function writeArchive(ledger: Ledger, after?: string | null): ArchivePage {
  const { story, entries } = ledger;
  const [start, end] = after == null ? [0, entries.length] : rangeOf(ledger, after);
  const header: Header = { storygraph: ARCHIVE_FORMAT, story, writtenBy: VERSION };
  let text = after == null ? lineOf(header) : '';
  let position = start;
  while (position < end && text.length < PAGE_CHARACTERS) text += lineOf(entries.at(position++)!);
  return position < end
    ? {
        text,
        next: Buffer.from(`${position}:${end}:${historyTo(ledger, end)}`).toString('base64url'),
      }
    : { text: text + lineOf(trailerOf(entries.all.slice(0, end))) };
}
