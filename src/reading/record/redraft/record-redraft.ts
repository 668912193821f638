import { type Evidence, isSought, isVerified } from '../../../domain/evidence/evidence.js';
import { findQuote } from '../../../domain/evidence/ground.js';
import type { AnchorEntry } from '../../../domain/ledger/entries.js';
import { type Ledger, quoting } from '../../../domain/ledger/ledger.js';
import type { Interaction } from '../../../domain/ledger/records.js';
import type { Draft } from '../../../domain/writes/draft.js';
import type { Book } from '../../book/book.js';
import type { Reading } from '../../reader.js';
import { compareClaims, superseding } from '../compare-claims.js';
import { groundClaims } from '../ground-claims.js';
import { type CastKeys, recordCast } from '../record-cast.js';
import { byChapter } from '../record-chapter.js';
import type { Alignment } from './align-chapters.js';

interface Redraft {
  /** The whole new text, and the reading of it. */
  readonly book: Book;
  readonly reading: Reading;
  readonly keys: CastKeys;
  readonly alignment: Alignment;
  /** A model will read the changed chapters next, so old claims stay for now unless their quotes are gone. */
  readonly awaitsModel: boolean;
  /** Whether to take the reading of a chapter even though its text is as it was. */
  readonly rereads: (wasRead: boolean) => boolean;
}

type Cited = {
  readonly evidence: { readonly chapter?: number | null };
  readonly chain?: readonly { evidence: Evidence }[] | null;
};

const quotesAny = (chapters: ReadonlySet<number>, { evidence, chain }: Cited) =>
  [evidence, ...(chain ?? []).map((link) => link.evidence)].some(
    ({ chapter }) => chapter != null && chapters.has(chapter),
  );

/** Seeks each quote that has left its place, in its own chapter first. Returns those that are gone. */
function reanchor(draft: Draft, before: Ledger): Interaction[] {
  const { chapters, interactionsById } = draft.ledger;
  const wereVerified = new Set(
    quoting(before)
      .filter(({ evidence }) => isVerified(evidence))
      .map(({ id }) => id),
  );
  const anchors: AnchorEntry[] = [];
  const lost: string[] = [];
  for (const {
    id,
    evidence: { quote, chapter = -1 },
  } of quoting(draft.ledger).filter(
    ({ evidence }) => isSought(evidence) && !isVerified(evidence),
  )) {
    const evidence = findQuote(
      [chapters.get(chapter), ...(wereVerified.has(id) || chapter < 0 ? chapters.values() : [])],
      quote,
      draft.ledger.load,
    );
    if (evidence) anchors.push({ type: 'anchor', target: id, quote, evidence });
    else if (wereVerified.has(id)) lost.push(id);
  }
  draft.add(anchors);
  return lost.flatMap((id) => interactionsById.get(id) ?? []);
}

/**
 * Moves a story onto a new draft. Only the chapters that changed take the new reading, so that the
 * report shows what the writer did. The user's own entries and corrections always stay. Returns
 * the interactions whose quotes are gone.
 */
export function recordRedraft(
  draft: Draft,
  { book, reading, keys, alignment, rereads, awaitsModel }: Redraft,
): Interaction[] {
  const before = draft.ledger;
  const { moves, dropped } = alignment;
  if (dropped.length > 0 || Object.keys(moves).length > 0)
    draft.add([{ type: 'redraft', moves, dropped, superseded: [] }]);

  const stored = draft.ledger.chapters;
  const chapters = byChapter(book, reading, keys);
  const isTaken = ({ number, text }: Book['chapters'][number]) =>
    stored.get(number)?.text !== text || rereads(stored.get(number)?.mentions !== undefined);
  const taken = new Set(chapters.filter(isTaken).map(({ number }) => number));
  recordCast(draft, reading, keys, (chapter) => taken.has(chapter));
  draft.add(
    chapters
      .filter(
        ({ number, title }) =>
          taken.has(number) || title !== (stored.get(number)?.title ?? `Chapter ${number}`),
      )
      .map(({ number, title, text, mentions }) => ({
        ...stored.get(number),
        type: 'chapter',
        number,
        title,
        text,
        ...(taken.has(number) && { mentions }),
      })),
  );
  const lost = reanchor(draft, before);

  const wasDropped = ({ id }: Interaction) =>
    quotesAny(new Set(dropped), before.interactionsById.get(id) ?? { evidence: {} });
  const inQuestion = [...draft.ledger.interactions.all, ...draft.ledger.waiting].filter(
    (interaction) =>
      awaitsModel
        ? !isVerified(interaction.evidence)
        : quotesAny(taken, interaction) || wasDropped(interaction),
  );
  const { entries } = groundClaims(
    draft,
    chapters.flatMap(({ claims }) => claims.filter((claim) => quotesAny(taken, claim))),
  );
  const { added, anchors, superseded } = compareClaims(draft.ledger, inQuestion, entries);
  draft.add([...superseding(superseded), ...anchors, ...added]);
  return lost.filter(({ id }) => !anchors.some(({ target }) => target === id));
}
