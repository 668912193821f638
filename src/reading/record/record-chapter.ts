import type { Evidence } from '../../domain/evidence/evidence.js';
import type { Passage } from '../../domain/evidence/span.js';
import { addChapters } from '../../domain/writes/chapters.js';
import type { Draft } from '../../domain/writes/draft.js';
import type { InteractionRequest } from '../../domain/writes/interactions.js';
import type { Book, BookChapter } from '../book/book.js';
import type { Claim, Reading } from '../reader.js';
import { groundClaims } from './ground-claims.js';
import type { CastKeys } from './record-cast.js';

/** A chapter with all that is committed with it. */
interface ReadChapter extends BookChapter {
  readonly mentions: Record<string, number>;
  readonly claims: InteractionRequest[];
}

const passagesOf = ({ passage, chain = [] }: Claim) => [
  passage,
  ...chain.map((link) => link.passage),
];

/** Gives each claim to the last chapter that it quotes, by when all its text is stored. */
export function byChapter(
  book: Book,
  { cast, entities = [], claims }: Reading,
  keys: CastKeys,
): ReadChapter[] {
  const chapters = new Map<number, ReadChapter>(
    book.chapters.map((chapter) => [
      chapter.number,
      // A user's key may be "constructor", which an ordinary object already has.
      { ...chapter, mentions: Object.create(null) as Record<string, number>, claims: [] },
    ]),
  );
  const evidenceOf = ({ chapter, start, end }: Passage): Evidence => ({
    quote: chapters.get(chapter)?.text.slice(start, end) ?? '',
    chapter,
    start,
  });
  for (const { id, mentions } of [...cast, ...entities]) {
    for (const [number, count] of Object.entries(mentions)) {
      const counts = chapters.get(Number(number))?.mentions ?? {};
      counts[keys.get(id)!] = (counts[keys.get(id)!] ?? 0) + count;
    }
  }
  for (const claim of claims) {
    const { passage, chain, source, target, rule: _rule, ...said } = claim;
    const lastQuoted = Math.max(...passagesOf(claim).map(({ chapter }) => chapter));
    const revealedIn = Math.max(lastQuoted, claim.revealedIn ?? 0);
    chapters.get(lastQuoted)?.claims.push({
      ...said,
      source: keys.get(source)!,
      target: keys.get(target)!,
      evidence: evidenceOf(passage),
      chain: chain?.map((link) => ({ reason: link.reason, evidence: evidenceOf(link.passage) })),
      revealedIn: revealedIn > passage.chapter ? revealedIn : undefined,
    });
  }
  return [...chapters.values()];
}

/** A chapter that was read before is left as it is. Returns why any claims were rejected. */
export function recordChapter(draft: Draft, { claims, ...chapter }: ReadChapter): string[] {
  if (draft.ledger.chapters.get(chapter.number)?.mentions) return [];
  addChapters(draft, [chapter]);
  const { entries, rejections } = groundClaims(draft, claims);
  draft.add(entries);
  return rejections;
}
