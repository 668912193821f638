import { isSought, isVerified } from '../evidence/evidence.js';
import { findQuote } from '../evidence/ground.js';
import { type Nullable, omitNullish } from '../fields.js';
import type { AnchorEntry, ChapterEntry } from '../ledger/entries.js';
import { type Ledger, quoting } from '../ledger/ledger.js';
import type { Draft } from './draft.js';

export interface ChapterRequest extends Nullable<Pick<ChapterEntry, 'title' | 'day' | 'mentions'>> {
  readonly number: number;
  readonly text: string;
}

function countCitations(ledger: Ledger, chapter: number): number {
  return quoting(ledger).filter(({ evidence, chain = [] }) =>
    [evidence, ...chain.map((link) => link.evidence)].some(
      (cited) => cited.chapter === chapter && isVerified(cited),
    ),
  ).length;
}

/** Checks the quotes that were waiting for this text. A miss is a warning. */
function anchorWaitingQuotes(
  draft: Draft,
  arrived: Ledger['chapters'],
  isFirstText: boolean,
): void {
  const anchors: AnchorEntry[] = [];
  for (const { id, label, evidence } of quoting(draft.ledger)) {
    const { quote, chapter } = evidence;
    if (!isSought(evidence)) continue;
    if (isVerified(evidence) || (chapter !== undefined && !arrived.has(chapter))) continue;
    const found = findQuote(
      chapter === undefined ? arrived.values() : [arrived.get(chapter)],
      quote,
      draft.ledger.load,
    );
    if (found) anchors.push({ type: 'anchor', target: id, quote, evidence: found });
    else if (chapter !== undefined || isFirstText) {
      const where = chapter === undefined ? 'the text' : `chapter ${chapter}`;
      draft.warn(
        ['chapters'],
        'UNVERIFIED_EVIDENCE',
        `The quote of "${label}" (${id}) is not in ${where}, and stays unverified: ${quote}`,
      );
    }
  }
  draft.add(anchors);
}

export function addChapters(draft: Draft, requests: readonly ChapterRequest[]): void {
  const { ledger } = draft;
  const given = new Map<number, ChapterEntry>();
  requests.forEach(({ number, text, title, day, mentions }, index) => {
    if (draft.isRefused(['chapters', index, 'number'])) return;
    if (given.has(number)) {
      return draft.refuse(
        ['chapters', index, 'number'],
        'INVALID_INPUT',
        `Chapter ${number} is given twice.`,
      );
    }
    const stored = ledger.chapters.get(number);
    const citations = stored && stored.text !== text ? countCitations(ledger, number) : 0;
    if (citations > 0) {
      return draft.refuse(
        ['chapters', index, 'text'],
        'CHAPTER_CITED',
        `Chapter ${number} has other text, which ${citations} entries quote. Use readChapter to replace it and follow their quotes.`,
      );
    }
    given.set(number, {
      ...stored,
      type: 'chapter',
      number,
      text,
      ...omitNullish({ title, day, mentions }),
    });
  });
  const changed = [...given.values()]
    .filter(
      (chapter) => JSON.stringify(chapter) !== JSON.stringify(ledger.chapters.get(chapter.number)),
    )
    .sort((a, b) => a.number - b.number);
  draft.add(changed);
  const arrived = changed.filter(({ number, text }) => ledger.chapters.get(number)?.text !== text);
  if (arrived.length === 0) return;
  anchorWaitingQuotes(
    draft,
    new Map(arrived.map((chapter) => [chapter.number, chapter])),
    ledger.chapters.size === 0,
  );
}
