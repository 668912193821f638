import type { Steps } from '../../platform/steps.js';
import type { Ledger } from '../ledger/ledger.js';
import { footprintOf } from './footprint.js';
import { StoryView } from './story-view.js';

/** What a list of stories shows of one. The store keeps it, so that listing loads no story. */
export interface StorySummary {
  readonly title: string;
  readonly chapterCount: number;
  readonly counts: Counts;
}

export interface Counts {
  readonly characters: number;
  readonly interactions: number;
  readonly events: number;
}

const characterCache = (): { count?: number } => ({});

function* charactersAmong(view: StoryView, keys: Iterable<string>): Steps<number> {
  const { roster, ledger } = view;
  let count = 0;
  for (const key of keys) {
    const isOwn = ledger.cast.subjects.has(key) && roster.survivorOf(key) === key;
    const subject = isOwn ? roster.subject(key) : undefined;
    if (subject?.kind === 'CHARACTER' && view.isShown(subject)) count += 1;
    yield;
  }
  return count;
}

function* charactersOf(view: StoryView): Steps<number> {
  // A story on the wall clock has a new view each time, and the same characters.
  const cache = (view.lens.isWhole ? view.ledger : view).caches.of(characterCache);
  return (cache.count ??= yield* charactersAmong(view, view.ledger.cast.subjects.keys()));
}

/** Without those that a merge hides. */
function interactionsOf({ ledger, roster }: StoryView): number {
  const merged = new Set(ledger.cast.merges.map(({ subject }) => roster.subject(subject)));
  const within = [...merged].flatMap(({ members }) =>
    members.flatMap((a) =>
      members.flatMap((b) => (a < b && ledger.pairs.partnersOf(a).get(b)) || []),
    ),
  );
  return ledger.interactions.length - within.filter(({ type }) => type === 'interaction').length;
}

export function* countsOf(view: StoryView): Steps<Counts> {
  const { isWhole } = view.lens;
  return {
    characters: yield* charactersOf(view),
    interactions: isWhole ? interactionsOf(view) : view.interactions().length,
    events: (isWhole ? view.ledger.events : view.events()).length,
  };
}

export const titleOf = ({ settings, story }: Ledger): string => settings.title ?? story;

/** At the present. Only the characters whom the commit touched are counted again. */
export function* summaryAfter(before: Ledger, after: Ledger): Steps<StorySummary> {
  const [was, is] = [StoryView.of(before), StoryView.of(after)];
  const footprint = yield* footprintOf(before, after);
  if (footprint) {
    const known = yield* charactersOf(was);
    const keys = new Set(
      [...footprint.subjects].flatMap((key) =>
        [was, is].map(({ roster }) => roster.survivorOf(key)),
      ),
    );
    after.caches.of(characterCache).count =
      known + (yield* charactersAmong(is, keys)) - (yield* charactersAmong(was, keys));
  }
  const counts = yield* countsOf(is);
  return { title: titleOf(after), chapterCount: after.extent.lastChapter ?? 0, counts };
}
