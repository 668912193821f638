import type { Book, BookChapter } from '../books/book.js';
import { digest } from '../domain/digest.js';
import type { Evidence } from '../domain/evidence/evidence.js';
import type { Passage } from '../domain/evidence/span.js';
import { entriesOfType, type InteractionEntry } from '../domain/ledger/entries.js';
import type { Ledger } from '../domain/ledger/ledger.js';
import type { Origin } from '../domain/provenance.js';
import { Roster } from '../domain/view/roster.js';
import { addChapters } from '../domain/writes/chapters.js';
import { Draft } from '../domain/writes/draft.js';
import { checkInteraction, type InteractionRequest } from '../domain/writes/interactions.js';
import { MomentFixer } from '../domain/writes/moments.js';
import type { Claim, Reading } from './reading.js';
import type { CastKeys } from './record-cast.js';

/** A chapter with all that is committed with it. */
export interface ReadChapter extends BookChapter {
  readonly mentions: Record<string, number>;
  readonly claims: InteractionRequest[];
}

const passagesOf = ({ passage, chain = [] }: Claim) => [
  passage,
  ...chain.map((link) => link.passage),
];

/** Gives each claim to the last chapter that it quotes, by when all its text is stored. */
export function byChapter(book: Book, { cast, claims }: Reading, keys: CastKeys): ReadChapter[] {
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
  for (const { id, mentions } of cast) {
    for (const [number, count] of Object.entries(mentions)) {
      const counts = chapters.get(Number(number))?.mentions ?? {};
      counts[keys.get(id)!] = (counts[keys.get(id)!] ?? 0) + count;
    }
  }
  for (const claim of claims) {
    const { passage, chain, source, target, ...said } = claim;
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

/** An id is made from what its claim says, so that a purged claim is known again, and gets none. */
function claimIds({
  story,
  entries,
  cast,
}: Ledger): (claim: InteractionRequest) => string | undefined {
  const used = new Set(entriesOfType(entries.all, 'interaction').map(({ id }) => id));
  const purged = new Set(entriesOfType(entries.all, 'purge').map(({ target }) => target));
  const membersOf = (key: string) => Roster.of(cast).subject(key).members;
  return ({ source, target, evidence }) => {
    const firstFree = (from: string, to: string, repeat = 0): string => {
      const id = `i_${digest([story, from, to, evidence.quote, repeat].join('\n'))}`;
      return used.has(id) ? firstFree(from, to, repeat + 1) : id;
    };
    if (
      membersOf(source).some((from) =>
        membersOf(target).some((to) => purged.has(firstFree(from, to))),
      )
    )
      return undefined;
    const id = firstFree(source, target);
    used.add(id);
    return id;
  };
}

/** Grounds claims as any interaction is. One that fails is left out, and its reason returned. */
export function groundClaims(
  draft: Draft,
  claims: readonly InteractionRequest[],
  origin: Origin = 'LOCAL_READER',
): { entries: InteractionEntry[]; rejections: string[] } {
  const trial = new Draft(draft.ledger, draft.now);
  const moments = new MomentFixer(trial);
  const newId = claimIds(draft.ledger);
  const entries = claims.flatMap((claim, index): InteractionEntry | [] => {
    // Two halves that the user has merged have nothing between them.
    if (trial.roster.survivorOf(claim.source) === trial.roster.survivorOf(claim.target)) return [];
    const content = checkInteraction(trial, [index], claim, moments);
    const id = content && newId(claim);
    if (!id) return [];
    return {
      type: 'interaction',
      id,
      origin,
      recordedAt: draft.now,
      ...content,
      source: claim.source,
      target: claim.target,
    };
  });
  return { entries, rejections: trial.problems.map(({ message }) => message) };
}

/** A chapter that was read before is left as it is. Returns why any claims were rejected. */
export function recordChapter(draft: Draft, { claims, ...chapter }: ReadChapter): string[] {
  if (draft.ledger.chapters.get(chapter.number)?.mentions) return [];
  addChapters(draft, [chapter]);
  const { entries, rejections } = groundClaims(draft, claims);
  draft.add(entries);
  return rejections;
}
