import { applyCorrections } from '../../domain/ledger/apply-corrections.js';
import { targetOf } from '../../domain/ledger/correction-entries.js';
import {
  entriesOfType,
  type InteractionContent,
  type InteractionEntry,
} from '../../domain/ledger/entries.js';
import type { Ledger } from '../../domain/ledger/ledger.js';
import { foldName } from '../../domain/names.js';
import { pairKey } from '../../domain/pair-key.js';
import { isFromReader } from '../../domain/provenance.js';
import { inverseTie } from '../../domain/ties.js';
import { correctionsOf } from '../../domain/view/corrections.js';
import type { Roster } from '../../domain/view/roster.js';

/** The share of the shorter passage's words that an edit of it must keep. */
const KEPT_IN_PLACE = 0.5;
const KEPT_WHEN_MOVED = 0.8;
const NEUTRAL_ATTITUDE = 3;

export interface CorrectedClaim {
  /** As the reader wrote it, moved along with the text. */
  readonly claim: InteractionEntry;
  /** The id of the latest amendment or retraction. */
  readonly correction: string;
}

/** The reader's interactions that the user has amended or retracted. */
export function correctedClaims(ledger: Ledger): CorrectedClaim[] {
  const corrections = new Map(
    correctionsOf(ledger)
      .filter(({ entry, isUndone }) => !isUndone && targetOf(entry))
      .toSorted((a, b) => a.entry.recordedAt - b.entry.recordedAt)
      .map(({ entry }) => [targetOf(entry), entry.id]),
  );
  if (corrections.size === 0) return [];
  const uncorrected = applyCorrections(
    ledger.entries.all.filter(({ type }) => type !== 'amendment' && type !== 'retraction'),
  );
  return entriesOfType(uncorrected, 'interaction')
    .filter(({ id, origin }) => isFromReader(origin) && corrections.has(id))
    .map((claim) => ({ claim, correction: corrections.get(claim.id)! }));
}

export function isQuoteInText({ chapters }: Ledger, { evidence }: InteractionContent): boolean {
  return chapters.get(evidence.chapter ?? -1)?.text.includes(evidence.quote) ?? false;
}

/** It rests on no one passage, so a new reading may cite any other for it. */
export const isInferredTie = ({ tie, chain }: InteractionContent): boolean =>
  tie !== undefined && chain !== undefined;

/** The same tie, from either side, or else the same kind of feeling from the same side. */
function saysTheSame(roster: Roster, a: InteractionContent, b: InteractionContent): boolean {
  const isSame = (one: string, other: string) =>
    roster.survivorOf(one) === roster.survivorOf(other);
  const warmthOf = ({ attitude = NEUTRAL_ATTITUDE }) => Math.sign(attitude - NEUTRAL_ATTITUDE);
  if (isSame(a.source, b.source) && isSame(a.target, b.target))
    return a.tie === b.tie && (a.tie !== undefined || warmthOf(a) === warmthOf(b));
  const isReversed = isSame(a.source, b.target) && isSame(a.target, b.source);
  return isReversed && a.tie !== undefined && inverseTie(a.tie) === b.tie;
}

function shareKept(a: string, b: string): number {
  const [fewer, more] = [a, b]
    .map((quote) => new Set(foldName(quote).match(/[\p{L}\p{N}]+/gu)))
    .sort((one, other) => one.size - other.size);
  return [...fewer!].filter((word) => more!.has(word)).length / (fewer!.size || 1);
}

/** Those of a new reading's claims that are `claim` again, in other words. The likeliest comes first. */
export function returnsOf(
  ledger: Ledger,
  roster: Roster,
  claim: InteractionEntry,
  fresh: readonly InteractionEntry[],
): InteractionEntry[] {
  const { quote, chapter } = claim.evidence;
  const alike = fresh
    .filter((other) => saysTheSame(roster, claim, other))
    .map((other) => ({ other, kept: shareKept(quote, other.evidence.quote) }))
    .sort((a, b) => b.kept - a.kept);
  const edited = isQuoteInText(ledger, claim)
    ? undefined
    : alike.find(
        ({ other, kept }) =>
          kept >= (other.evidence.chapter === chapter ? KEPT_IN_PLACE : KEPT_WHEN_MOVED),
      )?.other;
  const overlaps = ({ evidence }: InteractionEntry) =>
    evidence.chapter === chapter &&
    (evidence.quote.includes(quote) || quote.includes(evidence.quote));
  const steps = new Set(claim.chain?.map(({ evidence }) => evidence.quote));
  const isSameInference = (other: InteractionEntry) =>
    [claim, other].every(isInferredTie) ||
    other.chain?.some(({ evidence }) => steps.has(evidence.quote));
  const again = alike
    .map(({ other }) => other)
    .filter((other) => other === edited || overlaps(other) || isSameInference(other));
  // A tie that is drawn from the same words falls with the claim.
  const pairOf = ({ source, target }: InteractionEntry) =>
    pairKey(roster.survivorOf(source), roster.survivorOf(target));
  const quotes = [quote, ...again.map(({ evidence }) => evidence.quote)];
  const drawn = fresh.filter(
    (other) =>
      (other.tie ?? 'ACQUAINTANCE') !== 'ACQUAINTANCE' &&
      pairOf(other) === pairOf(claim) &&
      quotes.includes(other.evidence.quote),
  );
  return [...new Set([...again, ...drawn])];
}
