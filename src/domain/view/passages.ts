import { getOrCreate, groupBy } from '../../platform/collections.js';
import type { Span } from '../evidence/span.js';
import { countNames, plainName } from '../names.js';
import { type Passage, passagesOf } from '../passages.js';
import type { Subject } from './roster.js';
import type { StoryView } from './story-view.js';

const overlap = (a: Span, b: Span) => a.start < b.end && b.start < a.end;

/** It may come from another revision, and then shows only if the chapter still has it in that place. */
export function showsPassage({ ledger, lens, secretQuotes }: StoryView, passage: Passage): boolean {
  const { chapter, start, text } = passage;
  return (
    lens.showsDeclaration(chapter) &&
    !!ledger.chapters.get(chapter)?.text.startsWith(text, start) &&
    !secretQuotes.get(chapter)?.some((quote) => overlap(quote, passage))
  );
}

type CastFinder = (passage: Passage) => readonly Subject[];

function castFinder(view: StoryView): CastFinder {
  const cast = view.subjects('CHARACTER');
  // Capitals count, so that "will" is not Will. A play's labels are all capitals.
  const formsOf = (name: string) => [
    name,
    name.toUpperCase(),
    name.replace(/^The /, 'the '),
    name.replace(/^the /, 'The '),
  ];
  const count = countNames(
    cast.map(({ name, aliases }) => [name, ...aliases].flatMap(formsOf)),
    plainName,
  );
  const told = groupBy(view.interactions(), ({ evidence }) => evidence.chapter);
  const found = new WeakMap<Passage, readonly Subject[]>();
  return (passage) =>
    getOrCreate(found, passage, () => {
      const counts = cast.length > 0 ? count(passage.text) : [];
      // An interaction knows who "she" is.
      const meant = (told.get(passage.chapter) ?? [])
        .filter(
          ({ evidence: { start, quote } }) =>
            start !== undefined && overlap({ start, end: start + quote.length }, passage),
        )
        .flatMap(({ source, target }) => [source, target].map((key) => view.roster.subject(key)));
      return cast.filter((one, index) => counts[index]! > 0 || meant.includes(one));
    });
}

const finderCache = (): { find?: CastFinder } => ({});

/** Those whom it names, or whose interaction it proves. The most prominent come first. */
export function charactersIn(view: StoryView, passage: Passage): readonly Subject[] {
  return (view.caches.of(finderCache).find ??= castFinder(view))(passage);
}

/** In reading order. */
export function* passagesWith(view: StoryView, character: Subject): Generator<Passage> {
  for (const chapter of view.ledger.chapters.values())
    for (const passage of passagesOf(view.ledger, chapter))
      if (showsPassage(view, passage) && charactersIn(view, passage).includes(character))
        yield passage;
}

/** Front matter is no introduction, unless they are nowhere else. */
export function introductionOf(view: StoryView, character: Subject): Passage | undefined {
  let first: Passage | undefined;
  for (const passage of passagesWith(view, character)) {
    if (passage.chapter > 0) return passage;
    first ??= passage;
  }
  return first;
}
