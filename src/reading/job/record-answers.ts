import { type ChapterEntry, entriesOfType } from '../../domain/ledger/entries.js';
import { foldName } from '../../domain/names.js';
import { parseRole } from '../../domain/roles.js';
import type { RelationshipType } from '../../domain/vocabulary.js';
import { type ActionRequest, addActions } from '../../domain/writes/actions.js';
import type { Draft } from '../../domain/writes/draft.js';
import type { InteractionRequest } from '../../domain/writes/interactions.js';
import { addRoles } from '../../domain/writes/roles.js';
import { digest } from '../../platform/digest.js';
import { Judge, type TracedAnswer } from '../readers/llm/judge.js';
import { TEMPLATE } from '../readers/llm/prompt.js';
import { compareClaims, superseding } from '../record/compare-claims.js';
import { groundClaims } from '../record/ground-claims.js';

function isRepeat(a: InteractionRequest, b: InteractionRequest): boolean {
  const [startA, startB] = [a.evidence.start ?? 0, b.evidence.start ?? 0];
  const overlaps =
    startA < startB + b.evidence.quote.length && startB < startA + a.evidence.quote.length;
  return (
    a.source === b.source &&
    a.target === b.target &&
    (foldName(a.label) === foldName(b.label) || (overlaps && a.attitude === b.attitude))
  );
}

/** Keeps the surest of each group of repeats, which overlapping chunks are bound to give. */
function foldRepeats(claims: readonly InteractionRequest[]): InteractionRequest[] {
  const kept: InteractionRequest[] = [];
  for (const claim of claims.toSorted((a, b) => b.confidence! - a.confidence!))
    if (!kept.some((other) => isRepeat(claim, other))) kept.push(claim);
  return kept;
}

const deedOf = ({ actor, verb, target }: Pick<ActionRequest, 'actor' | 'verb' | 'target'>) =>
  `${actor} ${verb} ${target ?? ''}`;

/** Which actions are news, and which of an earlier reading's are no longer found. One that the user retracted stays so. */
function compareActions({ ledger }: Draft, chapter: number, proposed: readonly ActionRequest[]) {
  const retracted = new Set(
    entriesOfType(ledger.entries.all, 'retraction').map(({ target }) => target),
  );
  const standing = ledger.actions.filter(({ at }) => at.chapter === chapter);
  const settled = new Set(
    [
      ...standing,
      ...entriesOfType(ledger.entries.all, 'action').filter(({ id }) => retracted.has(id)),
    ].map(deedOf),
  );
  const distinct = new Map(proposed.map((action) => [deedOf(action), action]));
  return {
    added: [...distinct.values()].filter((action) => !settled.has(deedOf(action))),
    superseded: standing
      .filter((action) => action.origin && !distinct.has(deedOf(action)))
      .map(({ id }) => id),
  };
}

/** Writes what a model made of one chapter, in place of what any reader made of it before. */
export function recordAnswers(
  draft: Draft,
  chapter: ChapterEntry,
  model: string,
  answers: readonly TracedAnswer[],
  types: readonly RelationshipType[] | undefined,
): void {
  const { number } = chapter;
  const judge = new Judge(draft, chapter, types);
  for (const answer of answers) judge.hear(answer);

  const earlier = [...draft.ledger.interactions.all, ...draft.ledger.waiting].filter(
    ({ evidence }) => evidence.chapter === number,
  );
  const claims = compareClaims(
    draft.ledger,
    earlier,
    groundClaims(draft, foldRepeats(judge.interactions), 'LLM_READER').entries,
  );
  const actions = compareActions(draft, number, judge.actions);
  const superseded = [...claims.superseded, ...actions.superseded];
  draft.add([...superseding(superseded), ...claims.anchors, ...claims.added]);
  addActions(draft, actions.added, {});

  // Raw entries, so that a role which the user took away is not given again.
  const given = entriesOfType(draft.ledger.entries.all, 'roles');
  const isNews = (key: string, word: string) =>
    !given.some(
      ({ subject, roles, revealedIn }) =>
        subject === key &&
        revealedIn <= number &&
        roles.some(({ role }) => role === parseRole(word).role),
    );
  addRoles(
    draft,
    [...new Map(judge.roles.map((held) => [held.name, held])).values()].filter(({ name, roles }) =>
      isNews(name, roles![0]!),
    ),
  );

  const summary = [
    ...new Set(answers.filter(({ trace }) => !trace.isRepair).map(({ answer }) => answer.summary)),
  ]
    .join(' ')
    .trim();
  draft.add([
    {
      type: 'model-reading',
      revealedIn: number,
      textDigest: digest(chapter.text),
      model,
      templateId: TEMPLATE.id,
      templateVersion: TEMPLATE.version,
      summary,
      rejected: judge.rejected,
    },
  ]);
}
