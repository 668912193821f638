import { entriesOfType } from '../../domain/ledger/entries.js';
import { parseRole } from '../../domain/roles.js';
import { type ActionRequest, addActions } from '../../domain/writes/actions.js';
import type { Draft } from '../../domain/writes/draft.js';
import { addRoles } from '../../domain/writes/roles.js';
import { groupBy } from '../../platform/collections.js';
import type { Judge } from '../readers/llm/judge.js';
import { superseding } from '../record/compare-claims.js';

const deedOf = ({ actor, verb, target }: Pick<ActionRequest, 'actor' | 'verb' | 'target'>) =>
  `${actor} ${verb} ${target ?? ''}`;

/** Takes the place of an earlier reading's. One that the user retracted stays so. */
export function recordActions(draft: Draft, judge: Judge, chapter: number): void {
  const { entries, actions } = draft.ledger;
  const retracted = new Set(entriesOfType(entries.all, 'retraction').map(({ target }) => target));
  const withdrawn = new Set(
    entriesOfType(entries.all, 'action')
      .filter(({ id }) => retracted.has(id))
      .map(deedOf),
  );
  const standing = actions.filter(({ at }) => at.chapter === chapter);
  const distinct = new Map<string, ActionRequest>();
  for (const { request, item } of judge.actions) {
    const deed = deedOf(request);
    if (withdrawn.has(deed)) judge.rejected.push({ ...item, reason: 'The user has retracted it.' });
    else if (distinct.has(deed)) judge.rejected.push({ ...item, reason: 'It repeats another.' });
    else distinct.set(deed, request);
  }
  const gone = standing.filter((action) => action.origin && !distinct.has(deedOf(action)));
  for (const action of standing) distinct.delete(deedOf(action));
  draft.add(superseding(gone.map(({ id }) => id)));
  addActions(draft, [...distinct.values()], {});
}

export function recordRoles(draft: Draft, judge: Judge, chapter: number): void {
  // Raw entries, so that a role which the user took away is not given again.
  const given = entriesOfType(draft.ledger.entries.all, 'roles');
  const isNews = (key: string, word: string) =>
    !given.some(
      ({ subject, roles, revealedIn }) =>
        subject === key &&
        revealedIn <= chapter &&
        roles.some(({ role }) => role === parseRole(word).role),
    );
  addRoles(
    draft,
    [...groupBy(judge.roles, ({ name }) => name)].map(([name, held]) => ({
      name,
      revealedIn: chapter,
      roles: [...new Set(held.map(({ roles }) => roles![0]!))].filter((word) => isNews(name, word)),
    })),
  );
}
