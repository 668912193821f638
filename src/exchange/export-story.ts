import { StoryGraphError } from '../domain/errors.js';
import type { StoryView } from '../domain/view/story-view.js';
import { type ArchivePage, writeArchive } from './archive/write-archive.js';
import { edgesCsv, interactionsCsv, nodesCsv } from './write-csv.js';
import { writeGexf } from './write-gexf.js';

export type ExportFormat = 'JSONL' | 'GEXF' | 'CSV' | 'CSV_NODES' | 'CSV_EDGES';

const WRITERS = { GEXF: writeGexf, CSV: interactionsCsv, CSV_NODES: nodesCsv, CSV_EDGES: edgesCsv };

/** XML has no way to write these, UTF-8 none for half a surrogate pair, and spreadsheets stop at a NUL. */
const UNWRITABLE = /[^\P{Cc}\t\n\r\x7f-\x9f]|[\p{Cs}\ufffe\uffff]/gu;

export function exportStory(
  view: StoryView,
  format: ExportFormat,
  after?: string | null,
): ArchivePage & { notice?: string } {
  if (format === 'JSONL') {
    if (view.lens.isWhole) return writeArchive(view.ledger, after);
    throw new StoryGraphError(
      'INVALID_INPUT',
      'JSONL holds the whole story, so it cannot be had as of a moment, or as known by someone. Export GEXF or CSV, or a fork.',
    );
  }
  if (after != null) throw new StoryGraphError('INVALID_CURSOR', `${format} comes in one page.`);
  const written = WRITERS[format](view);
  const lost = written.match(UNWRITABLE)?.length;
  if (!lost) return { text: written };
  return {
    text: written.replace(UNWRITABLE, '\ufffd'),
    notice: `${format} cannot hold control characters or broken Unicode, so ${lost} became \ufffd. JSONL keeps them.`,
  };
}
