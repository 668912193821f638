import { undoneIds } from '../domain/ledger/apply-corrections.js';
import {
  entriesOfType,
  type Entry,
  type InteractionContent,
  type InteractionEntry,
} from '../domain/ledger/entries.js';
import type { Ledger } from '../domain/ledger/ledger.js';
import type { Interaction } from '../domain/ledger/records.js';
import { isFromReader } from '../domain/provenance.js';
import { Roster } from '../domain/view/roster.js';

/** The reader's interactions that the user has amended or retracted, as the reader wrote them. */
function correctedOriginals({ entries }: Ledger): InteractionEntry[] {
  const undone = undoneIds(entries.all);
  const corrections = [
    ...entriesOfType(entries.all, 'amendment'),
    ...entriesOfType(entries.all, 'retraction'),
  ];
  const ids = new Set(corrections.filter(({ id }) => !undone.has(id)).map(({ target }) => target));
  return entriesOfType(entries.all, 'interaction').filter(
    ({ id, origin }) => isFromReader(origin) && ids.has(id),
  );
}

/** Sorts the new reading's claims against the old: which are news, and which old ones it no longer makes. */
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
      claim.attitude,
      claim.chain?.map((link) => link.evidence.quote),
    ]);
  const corrected = correctedOriginals(ledger);
  const [correctedIds, settled] = [
    new Set(corrected.map(({ id }) => id)),
    new Set(corrected.map(passageOf)),
  ];
  const uncorrected = old.filter(({ id, origin }) => isFromReader(origin) && !correctedIds.has(id));
  const [made, remade] = [
    new Set([...ledger.interactions.all, ...ledger.waiting].map(claimOf)),
    new Set(proposed.map(claimOf)),
  ];
  return {
    added: proposed.filter((claim) => !made.has(claimOf(claim)) && !settled.has(passageOf(claim))),
    superseded: uncorrected.filter((claim) => !remade.has(claimOf(claim))).map(({ id }) => id),
  };
}

/** The entry that withdraws an earlier reading's records, if there are any. */
export function superseding(ids: readonly string[]): Entry[] {
  return ids.length > 0 ? [{ type: 'redraft', moves: {}, dropped: [], superseded: ids }] : [];
}
