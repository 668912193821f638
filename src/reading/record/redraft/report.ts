import type { Ledger } from '../../../domain/ledger/ledger.js';
import type {
  LostCorrection,
  RedraftReport,
  RevisedPair,
} from '../../../domain/ledger/reading-entries.js';
import type { Interaction } from '../../../domain/ledger/records.js';
import type { Subject } from '../../../domain/view/roster.js';
import { StoryView } from '../../../domain/view/story-view.js';
import { compareText, getOrCreate } from '../../../platform/collections.js';
import { correctedClaims, isInferredTie, isQuoteInText } from '../corrected-claims.js';

interface Tally {
  readonly source: Subject;
  readonly target: Subject;
  added: number;
  removed: number;
  readonly lost: string[];
}

/** The reader may have made their claims again, in words too new to be known. */
function lostCorrections(before: Ledger, { ledger, roster }: StoryView): LostCorrection[] {
  const hadPassage = new Set(
    correctedClaims(before)
      .filter(({ claim }) => isQuoteInText(before, claim))
      .map(({ claim }) => claim.id),
  );
  return correctedClaims(ledger)
    .filter(
      ({ claim }) =>
        hadPassage.has(claim.id) && !isInferredTie(claim) && !isQuoteInText(ledger, claim),
    )
    .map(({ claim, correction }) => ({
      key: correction,
      source: roster.subject(claim.source).name,
      target: roster.subject(claim.target).name,
      chapter: claim.evidence.chapter,
    }));
}

/** `lost` are the interactions whose quote the new draft lacks. */
export function reportRedraft(
  before: Ledger,
  after: Ledger,
  lost: readonly Interaction[],
): RedraftReport {
  const [old, view] = [StoryView.of(before), StoryView.of(after)];
  const tallies = new Map<string, Tally>();
  const tallyOf = (interaction: Interaction) => {
    const [source, target] = [interaction.source, interaction.target]
      .map((key) => view.roster.subject(key))
      .sort((a, b) => compareText(a.name, b.name)) as [Subject, Subject];
    return getOrCreate(tallies, `${source.key} ${target.key}`, () => ({
      source,
      target,
      added: 0,
      removed: 0,
      lost: [],
    }));
  };
  for (const interaction of view.interactions())
    if (!before.interactionsById.has(interaction.id)) tallyOf(interaction).added += 1;
  for (const interaction of old.interactions())
    if (!after.interactionsById.has(interaction.id)) tallyOf(interaction).removed += 1;
  for (const interaction of lost) tallyOf(interaction).lost.push(interaction.id);

  const report: Record<'appeared' | 'changed' | 'lostEvidence', RevisedPair[]> = {
    appeared: [],
    changed: [],
    lostEvidence: [],
  };
  for (const { source, target, added, removed, lost: lostKeys } of tallies.values()) {
    // Two names that were merged may still be read as meeting.
    if (source.key === target.key) continue;
    const wasKnown = [source, target].every(({ key }) => before.cast.subjects.has(key));
    const was = wasKnown
      ? old.relationship(old.roster.subject(source.key), old.roster.subject(target.key))
      : undefined;
    const is = view.relationship(source, target);
    const pair = {
      source: source.name,
      target: target.name,
      added,
      removed,
      tiesBefore: was?.bond.ties ?? [],
      ties: is?.bond.ties ?? [],
      unverified: lostKeys.filter((id) => after.interactionsById.has(id)),
    };
    if (!was) report.appeared.push(pair);
    else if (is && added + removed > 0) report.changed.push(pair);
    if (was && (!is || lostKeys.length > 0)) report.lostEvidence.push(pair);
  }
  return { ...report, lostCorrections: lostCorrections(before, view) };
}
