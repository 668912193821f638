import type {
  AnchorEntry,
  Entry,
  InteractionContent,
  InteractionEntry,
} from '../../domain/ledger/entries.js';
import type { Ledger } from '../../domain/ledger/ledger.js';
import type { Interaction } from '../../domain/ledger/records.js';
import { isFromReader } from '../../domain/provenance.js';
import { Roster } from '../../domain/view/roster.js';
import { correctedClaims, isQuoteInText, returnsOf } from './corrected-claims.js';

/**
 * Sorts the new reading's claims against the old: which are news, and which old ones it no longer
 * makes. One that the user corrected is no news, and its anchor moves it to its edited passage.
 */
export function compareClaims(
  ledger: Ledger,
  old: readonly Interaction[],
  proposed: readonly InteractionEntry[],
) {
  const roster = Roster.of(ledger.cast);
  const passageOf = ({ source, target, evidence }: InteractionContent) =>
    JSON.stringify([roster.survivorOf(source), roster.survivorOf(target), evidence.quote]);
  const claimOf = (claim: InteractionContent) =>
    passageOf(claim) +
    JSON.stringify([
      claim.label,
      claim.prompt?.model,
      claim.prompt?.templateVersion,
      claim.tie,
      claim.ends,
      claim.attitude,
      claim.chain?.map((link) => link.evidence.quote),
    ]);
  const corrected = correctedClaims(ledger).map(({ claim }) => claim);
  const [correctedIds, settled] = [
    new Set(corrected.map(({ id }) => id)),
    new Set(corrected.map(passageOf)),
  ];
  const uncorrected = old.filter(({ id, origin }) => isFromReader(origin) && !correctedIds.has(id));
  const [made, remade] = [
    new Set([...ledger.interactions.all, ...ledger.waiting].map(claimOf)),
    new Set(proposed.map(claimOf)),
  ];
  const fresh = proposed.filter(
    (claim) => !made.has(claimOf(claim)) && !settled.has(passageOf(claim)),
  );
  const returns = corrected.map((claim) => ({
    claim,
    again: returnsOf(ledger, roster, claim, fresh),
  }));
  const returned = new Set(returns.flatMap(({ again }) => again));
  const added = new Set(fresh.filter((claim) => !returned.has(claim)));
  return {
    added: [...added],
    /** Those that stay out, because the user has corrected them. */
    withheld: proposed.filter((claim) => !added.has(claim) && !made.has(claimOf(claim))),
    anchors: returns.flatMap(({ claim, again: [likeliest] }): AnchorEntry | [] =>
      likeliest && !isQuoteInText(ledger, claim)
        ? {
            type: 'anchor',
            target: claim.id,
            quote: claim.evidence.quote,
            evidence: likeliest.evidence,
          }
        : [],
    ),
    superseded: uncorrected.filter((claim) => !remade.has(claimOf(claim))).map(({ id }) => id),
  };
}

/** The entry that withdraws an earlier reading's records, if there are any. */
export function superseding(ids: readonly string[]): Entry[] {
  return ids.length > 0 ? [{ type: 'redraft', moves: {}, dropped: [], superseded: ids }] : [];
}
