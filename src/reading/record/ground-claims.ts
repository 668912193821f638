import { entriesOfType, type InteractionEntry } from '../../domain/ledger/entries.js';
import type { Ledger } from '../../domain/ledger/ledger.js';
import type { Origin } from '../../domain/provenance.js';
import { Roster } from '../../domain/view/roster.js';
import { Draft } from '../../domain/writes/draft.js';
import { checkInteraction, type InteractionRequest } from '../../domain/writes/interactions.js';
import { MomentResolver } from '../../domain/writes/moments.js';
import { digest } from '../../platform/digest.js';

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
  const moments = new MomentResolver(trial);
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
