import type { RedraftReport } from '../../../domain/ledger/reading-entries.js';
import type { Draft } from '../../../domain/writes/draft.js';
import { closeUpAt } from './align-chapters.js';
import { closeRevision } from './close-revision.js';
import { recordRedraft } from './record-redraft.js';
import { reportRedraft } from './report.js';

/** A new draft that lacks one chapter. Nothing has to be read for it. */
export function planChapterDeletion(draft: Draft, number: number): RedraftReport | undefined {
  const { chapters, extent, book } = draft.ledger;
  const chapter = chapters.get(number);
  if (!chapter)
    return draft.refuse(
      ['number'],
      'INVALID_INPUT',
      `The story has no text for chapter ${number}.`,
    );
  const alignment = closeUpAt(number, extent.lastChapter ?? 0);
  const lost = recordRedraft(draft, {
    book: { title: null, notices: [], chapters: [] },
    reading: { cast: [], claims: [] },
    keys: new Map(),
    alignment,
    rereads: () => false,
    awaitsModel: false,
  });
  const report = reportRedraft(draft.base, draft.ledger, lost);
  closeRevision(draft, {
    kind: 'delete',
    chapter: number,
    title: chapter.title ?? `Chapter ${number}`,
    alignment,
    // No file has this text.
    file: { filename: book?.filename ?? '', fileDigest: '' },
  });
  return report;
}
