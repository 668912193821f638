import type { Nullable } from '../fields.js';
import { countNames, plainName } from '../names.js';
import type { Draft } from './draft.js';

// The spoiler rule: what names no chapter is revealed in the latest chapter so far. That is stored
// with the entry, so that it holds when chapters are added or the calendar changes.

type InChapter = Nullable<{ chapter: number }>;
type Told = Nullable<{ revealedIn: number; at: InChapter; evidence: InChapter }>;

/** Counts the chapters that a request names as part of the story, before any of it is written. */
export function foresee(draft: Draft, requests: readonly Told[]): void {
  for (const { revealedIn, at, evidence } of requests) {
    // A `revealedIn` of 0 only means "from the start".
    for (const chapter of [revealedIn || null, at?.chapter, evidence?.chapter])
      if (chapter != null) draft.foreseenChapter = Math.max(draft.foreseenChapter ?? 0, chapter);
  }
}

/** The `revealedIn` to store. Undefined where it names its chapter, or the story has none. */
export function revelationOf(draft: Draft, { revealedIn, at, evidence }: Told): number | undefined {
  if (revealedIn != null) return revealedIn;
  if (at?.chapter != null || evidence?.chapter != null) return undefined;
  const [written, foreseen] = [draft.ledger.extent.lastChapter, draft.foreseenChapter];
  return foreseen === undefined ? written : Math.max(written ?? 0, foreseen);
}

/** For a fact about the cast, which has no moment. */
export function castRevelation(draft: Draft, revealedIn?: number | null): number {
  return revelationOf(draft, { revealedIn }) ?? 0;
}

/** For new names, each of which a reader knows from the first chapter whose text has it. */
export function nameRevelations(draft: Draft, names: readonly string[]): (name: string) => number {
  // With its capitals, so that "will" does not give Will away.
  const forms = [...new Set(names.map(plainName))];
  const firstUses = new Map<string, number>();
  if (forms.length > 0) {
    const count = countNames(
      forms.map((form) => [form]),
      plainName,
    );
    for (const { number, text } of draft.ledger.chapters.values()) {
      count(text).forEach((times, index) => {
        const form = forms[index]!;
        if (times > 0) firstUses.set(form, Math.min(number, firstUses.get(form) ?? number));
      });
    }
  }
  return (name) => castRevelation(draft, firstUses.get(plainName(name)));
}
