import { StoryGraphError } from '../errors.js';
import type { Ledger } from '../ledger/ledger.js';
import { Roster, type Subject } from '../view/roster.js';
import { nounOf, type SubjectKind, typeFromTo } from '../vocabulary.js';
import type { Draft, Path } from './draft.js';
import { requireSubject } from './named-subjects.js';

/** Refuses a state in which some interaction joins kinds that no type joins. */
export function checkPairings(ledger: Ledger): void {
  const roster = Roster.of(ledger.cast);
  for (const { source, target, label, id } of ledger.interactions.all) {
    const [from, to] = [roster.subject(source), roster.subject(target)];
    if (typeFromTo(from.kind, to.kind)) continue;
    throw new StoryGraphError(
      'UNSUPPORTED_PAIRING',
      `"${label}" (${id}) would run from ${nounOf(from.kind)}, ${from.name}, to ${nounOf(to.kind)}, ${to.name}. Retract it first, and record it the other way round.`,
    );
  }
}

export function changeKind(draft: Draft, path: Path, subject: Subject, kind: SubjectKind): void {
  if (subject.kind === kind) return;
  draft.add([{ type: 'kind-change', ...draft.newCorrection(), subject: subject.key, kind }]);
  draft.attempt(path, () => checkPairings(draft.ledger));
}

export function planKindChange(
  draft: Draft,
  request: { subject: string; kind: SubjectKind },
): void {
  const subject = requireSubject(draft, ['subject'], request.subject);
  if (subject) changeKind(draft, ['kind'], subject, request.kind);
}
