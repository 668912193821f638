import { getOrCreate } from '../../platform/collections.js';
import type { RevealedDescription } from '../ledger/entries.js';
import { type Ledger, modelReadingOf } from '../ledger/ledger.js';
import type { Description } from '../ledger/reading-entries.js';
import type { Subject } from './roster.js';
import type { StoryView } from './story-view.js';

const descriptionCache = () =>
  new WeakMap<Ledger['chapters'], (Description & { chapter: number })[]>();

/** In reading order. Kept, since finding a chapter's reading hashes its text. */
function descriptionsIn(ledger: Ledger) {
  return getOrCreate(ledger.lineage.of(descriptionCache), ledger.chapters, () =>
    [...ledger.chapters.keys()].flatMap(
      (chapter) =>
        modelReadingOf(ledger, chapter)?.descriptions?.map((one) => ({ ...one, chapter })) ?? [],
    ),
  );
}

export function latestBy(descriptions: readonly RevealedDescription[], chapter: number) {
  return descriptions
    .filter(({ revealedIn }) => revealedIn <= chapter)
    .sort((a, b) => a.revealedIn - b.revealedIn)
    .at(-1);
}

/** The latest that the view has reached: the writer's own, else a model's. */
export function descriptionOf(view: StoryView, { members }: Subject): string | undefined {
  const { ledger, lens } = view;
  const own = members
    .toReversed()
    .flatMap((key) => ledger.cast.subjects.get(key)?.descriptions ?? []);
  // A model's description draws on every chapter up to its own.
  const firstSecret = Math.min(...view.secretQuotes.keys());
  const found = () =>
    descriptionsIn(ledger).findLast(
      ({ subject, chapter }) =>
        members.includes(subject) && lens.showsDeclaration(chapter) && chapter < firstSecret,
    );
  return (latestBy(own, lens.chapter) ?? found())?.text || undefined;
}
