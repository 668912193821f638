import type { ChapterEntry } from '../../domain/ledger/entries.js';
import type { Ledger } from '../../domain/ledger/ledger.js';
import type { Interaction } from '../../domain/ledger/records.js';
import { foldName } from '../../domain/names.js';
import { Roster } from '../../domain/view/roster.js';
import type { Draft } from '../../domain/writes/draft.js';
import type { InteractionRequest } from '../../domain/writes/interactions.js';
import { digest } from '../../platform/digest.js';
import { mentionCounter } from '../readers/llm/count-cast.js';
import { type Accepted, type Brief, Judge } from '../readers/llm/judge.js';
import type { ChapterAnswers } from '../readers/llm/model-reader.js';
import { TEMPLATE } from '../readers/llm/prompt.js';
import { compareClaims, superseding } from '../record/compare-claims.js';
import { groundClaims } from '../record/ground-claims.js';
import { inferKin, isInferredByModel } from '../record/infer-kin.js';
import { recordActions, recordRoles } from './record-plot.js';

function isRepeat(a: InteractionRequest, b: InteractionRequest): boolean {
  const [startA, startB] = [a.evidence.start ?? 0, b.evidence.start ?? 0];
  const overlaps =
    startA < startB + b.evidence.quote.length && startB < startA + a.evidence.quote.length;
  return (
    a.source === b.source &&
    a.target === b.target &&
    a.tie === b.tie &&
    a.ends?.[0] === b.ends?.[0] &&
    (foldName(a.label) === foldName(b.label) || (overlaps && a.attitude === b.attitude))
  );
}

/** Keeps only the names: the rest is that of a stored claim, which a purge must be able to erase. */
function reject(
  judge: Judge,
  { request, item }: Accepted<InteractionRequest>,
  reason: string,
): void {
  const [source, target] = [request.source, request.target].map((key) => judge.cast.nameOf(key));
  judge.rejected.push({ ...item, claim: JSON.stringify({ source, target }), reason });
}

/** Keeps the surest of each group of repeats, which overlapping chunks are bound to give. */
function withoutRepeats(judge: Judge): Accepted<InteractionRequest>[] {
  const kept: Accepted<InteractionRequest>[] = [];
  for (const claim of judge.claims.toSorted(
    (a, b) => b.request.confidence! - a.request.confidence!,
  )) {
    if (!kept.some(({ request }) => isRepeat(claim.request, request))) kept.push(claim);
    else reject(judge, claim, 'It repeats another.');
  }
  return kept;
}

/** Puts claims in place of the readers' `earlier` ones. Returns those that the user's corrections keep out. */
function replaceClaims(
  draft: Draft,
  isEarlier: (claim: Interaction) => boolean,
  requests: readonly InteractionRequest[],
) {
  const { interactions, waiting } = draft.ledger;
  const { entries } = groundClaims(draft, requests, 'LLM_READER');
  const earlier = [...interactions.all, ...waiting].filter(isEarlier);
  const { added, anchors, superseded, withheld } = compareClaims(draft.ledger, earlier, entries);
  draft.add([...superseding(superseded), ...anchors, ...added]);
  return { entries, withheld };
}

function recordClaims(draft: Draft, judge: Judge, chapter: number): void {
  const claims = withoutRepeats(judge);
  const { entries, withheld } = replaceClaims(
    draft,
    (claim) => claim.evidence.chapter === chapter && !isInferredByModel(claim),
    claims.map(({ request }) => request),
  );
  for (const claim of claims) {
    const { request } = claim;
    const entry = entries.find(
      ({ source, target, label, evidence }) =>
        [source, target, label, evidence.quote].join() ===
        [request.source, request.target, request.label, request.evidence.quote].join(),
    );
    if (!entry) reject(judge, claim, 'It was purged, or its two are one.');
    else if (withheld.includes(entry)) reject(judge, claim, 'The user has corrected it.');
  }
  replaceClaims(
    draft,
    (claim) => isInferredByModel(claim) && claim.revealedIn === chapter,
    inferKin(draft.ledger, chapter),
  );
}

/** Counts only those whom a model or the user has vouched for, so that the local reader's mistakes fade. */
function mentionsIn(ledger: Ledger, { number, text }: ChapterEntry, judge: Judge) {
  const roster = Roster.of(ledger.cast, number);
  const named = new Set([...judge.cast.named].map((key) => roster.survivorOf(key)));
  const vouchedFor = new Set(
    ledger.modelReadings.flatMap(({ mentions }) => Object.keys(mentions ?? {})),
  );
  const cast = roster
    .all()
    .filter(({ kind }) => kind === 'CHARACTER')
    .filter(
      (one) =>
        named.has(one.key) ||
        one.members.some((key) => vouchedFor.has(key)) ||
        judge.users.isDeclared(one),
    );
  const isRevealed = (key: string) =>
    ledger.cast.subjects.get(key)!.names.some(({ revealedIn }) => revealedIn <= number);
  const counts = mentionCounter(cast.map(({ name, aliases }) => [name, ...aliases]))(text);
  const firstPerson = text.replace(/["“][^"”\n]*["”]/g, '').match(/\bI\b/g)?.length ?? 0;
  const narrator = judge.narrator && roster.survivorOf(judge.narrator);
  return Object.fromEntries(
    cast.flatMap(({ key, members }, index) => {
      const count = counts[index]! + (key === narrator ? firstPerson : 0);
      if (named.has(key)) return [[key, Math.max(1, count)]];
      return count > 0 && members.some(isRevealed) ? [[key, count]] : [];
    }),
  );
}

/** Writes what a model made of one chapter, in place of what any reader made of it before. */
export function recordAnswers(
  draft: Draft,
  chapter: ChapterEntry,
  model: string,
  { answers, skipped }: ChapterAnswers,
  brief: Brief,
): void {
  const { number } = chapter;
  const judge = new Judge(draft, chapter, brief);
  for (const answer of answers) judge.hear(answer);
  recordClaims(draft, judge, number);
  recordActions(draft, judge, number);
  recordRoles(draft, judge, number);

  const summaries = answers.flatMap(({ answer, trace }) => (trace.isRepair ? [] : answer.summary));
  draft.add([
    {
      type: 'model-reading',
      revealedIn: number,
      textDigest: digest(chapter.text),
      model,
      templateId: TEMPLATE.id,
      templateVersion: TEMPLATE.version,
      summary: [...new Set(summaries)].join(' ').trim(),
      rejected: [...skipped, ...judge.rejected],
      mentions: mentionsIn(draft.ledger, chapter, judge),
      descriptions: [...judge.descriptions].map(([subject, text]) => ({ subject, text })),
      ...(judge.narrator && { narrator: judge.narrator }),
      ...(answers.some(({ answer }) => answer.hasCrime) && { hasCrime: true }),
    },
  ]);
}
