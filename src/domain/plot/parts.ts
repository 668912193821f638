import { getOrCreate } from '../../platform/collections.js';
import type { RolesEntry } from '../ledger/entries.js';
import type { Action } from '../ledger/records.js';
import { isSameRole, type NamedRole, type Role, ROLES } from '../roles.js';
import { VERBS } from '../verbs.js';
import type { Subject } from '../view/roster.js';
import type { StoryView } from '../view/story-view.js';

export interface HeldRole extends NamedRole {
  /** Undefined where it follows from an action that has no chapter. */
  readonly revealedIn: number | undefined;
  readonly isImplied: boolean;
}

/** A character's part in the plot, as far as it shows. */
export interface Part {
  /** The primary role first. */
  readonly roles: readonly HeldRole[];
  readonly apparentMotive: string | undefined;
}

function impliedRoles(actions: readonly Action[], { members }: Subject): HeldRole[] {
  const implied = actions.flatMap((action) =>
    (['actor', 'target'] as const).flatMap((side) => {
      const role = VERBS[action.verb][side];
      return role && members.includes(action[side] ?? '')
        ? { role, revealedIn: action.shownFrom, isImplied: true }
        : [];
    }),
  );
  return implied.sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role));
}

function foldPart(declarations: readonly RolesEntry[], implied: readonly HeldRole[]): Part {
  // The latest revelation leads: the witness of chapter 1 is the killer of chapter 30.
  const latestFirst = declarations.toSorted((a, b) => a.revealedIn - b.revealedIn).reverse();
  const all = [
    ...latestFirst.flatMap(({ roles, revealedIn }) =>
      roles.map((role) => ({ ...role, revealedIn, isImplied: false })),
    ),
    ...implied,
  ];
  const roles = all
    .filter((role, index) => all.findIndex((other) => isSameRole(role, other)) === index)
    .map((role) => {
      const chapters = all
        .filter((other) => isSameRole(role, other))
        .flatMap(({ revealedIn }) => revealedIn ?? []);
      return { ...role, revealedIn: chapters.length > 0 ? Math.min(...chapters) : undefined };
    });
  return {
    roles,
    apparentMotive: latestFirst.find(({ apparentMotive }) => apparentMotive)?.apparentMotive,
  };
}

const partCache = () => new Map<Subject, Part>();

export function partOf(view: StoryView, subject: Subject): Part {
  return getOrCreate(view.caches.of(partCache), subject, () => {
    const declared = view.ledger.roles.filter(
      (entry) => subject.members.includes(entry.subject) && entry.revealedIn <= view.lens.chapter,
    );
    return foldPart(
      declared,
      subject.kind === 'CHARACTER' ? impliedRoles(view.actions(), subject) : [],
    );
  });
}

export function hasRole(view: StoryView, subject: Subject, ...anyOf: readonly Role[]): boolean {
  return partOf(view, subject).roles.some(({ role }) => anyOf.includes(role));
}
