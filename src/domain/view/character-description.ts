import { type Ledger, modelReadingOf } from '../ledger/ledger.js';
import type { Description } from '../ledger/reading-entries.js';
import type { Subject } from './roster.js';
import type { StoryView } from './story-view.js';

const descriptionCache = (): { all?: (Description & { chapter: number })[] } => ({});

/** In reading order. Kept, since finding a chapter's reading hashes its text. */
function descriptionsIn(ledger: Ledger) {
  return (ledger.caches.of(descriptionCache).all ??= [...ledger.chapters.keys()].flatMap(
    (chapter) =>
      modelReadingOf(ledger, chapter)?.descriptions?.map((one) => ({ ...one, chapter })) ?? [],
  ));
}

/** The latest that the view has reached. */
export function descriptionOf(
  { ledger, lens }: StoryView,
  { members }: Subject,
): string | undefined {
  return descriptionsIn(ledger).findLast(
    ({ subject, chapter }) => members.includes(subject) && lens.showsDeclaration(chapter),
  )?.text;
}
