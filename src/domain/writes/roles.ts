import { isDeepStrictEqual } from 'node:util';
import { type Nullable, omitNullish } from '../fields.js';
import type { RolesEntry } from '../ledger/entries.js';
import { isSameRole, nearestRole, parseRole } from '../roles.js';
import type { Draft, Path } from './draft.js';
import { requireSubject } from './named-subjects.js';
import { castRevelation } from './revelation.js';
import type { SubjectRequest } from './subjects.js';

export type CharacterRequest = SubjectRequest &
  Nullable<{ roles: readonly string[]; apparentMotive: string }>;

function rolesEntry(
  draft: Draft,
  path: Path,
  { name, roles: words, apparentMotive, revealedIn }: CharacterRequest,
): RolesEntry | [] {
  if (!words?.length && apparentMotive == null) return [];
  const subject = draft.attempt([...path, 'name'], () => draft.roster.find(name));
  const roles = (words ?? []).map(parseRole);
  roles.forEach(({ word }, index) => {
    if (word)
      draft.warn(
        [...path, 'roles', index],
        'UNKNOWN_ROLE',
        `"${word}" is not a known role, and is kept as OTHER. The nearest is ${nearestRole(word)}.`,
      );
  });
  if (!subject) return [];
  return {
    type: 'roles',
    subject: subject.key,
    roles,
    revealedIn: castRevelation(draft, revealedIn),
    ...omitNullish({ apparentMotive }),
  };
}

export function addRoles(draft: Draft, characters: readonly CharacterRequest[]): void {
  const entries = characters.flatMap((character, index) =>
    rolesEntry(draft, ['characters', index], character),
  );
  draft.add(
    entries.filter(
      (entry) =>
        !isDeepStrictEqual(
          draft.ledger.roles.findLast(({ subject }) => subject === entry.subject),
          entry,
        ),
    ),
  );
}

export function planRoleRemoval(
  draft: Draft,
  request: { character: string; role: string; reason?: string | null },
): void {
  const subject = requireSubject(draft, ['character'], request.character);
  if (!subject) return;
  const { members, name, key } = subject;
  const role = parseRole(request.role);
  if (
    !draft.ledger.roles.some(
      (entry) =>
        members.includes(entry.subject) && entry.roles.some((held) => isSameRole(held, role)),
    )
  ) {
    return draft.refuse(
      ['role'],
      'ROLE_NOT_FOUND',
      `${name} was never given the role "${request.role}". One that an action implies goes when the action is retracted.`,
    );
  }
  draft.correct(request.reason, { type: 'role-removal', subject: key, members, role });
}
