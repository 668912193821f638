import { allPages } from '../../operations/pages.js';
import type { Profile, Side } from './fragments.js';
import type { Ask, Scope } from './graphql.js';
import { CHARACTERS, CONCEPTS, ENTITIES, RELATIONS } from './queries.js';

/** Characters, then concepts, then entities, each with the most prominent first. */
export async function loadCast(ask: Ask, scope: Scope): Promise<Profile[]> {
  const lists = await Promise.all([
    allPages(async (after) => (await ask(CHARACTERS, { ...scope, after })).story?.page),
    allPages(async (after) => (await ask(CONCEPTS, { ...scope, after })).story?.page),
    allPages(async (after) => (await ask(ENTITIES, { ...scope, after })).story?.page),
  ]);
  return lists.flat();
}

export function byKind(cast: readonly Profile[]): { heading: string; members: Profile[] }[] {
  return Object.entries({ Character: 'Characters', Entity: 'Places and things', Concept: 'Ideas' })
    .map(([kind, heading]) => ({
      heading,
      members: cast.filter(({ __typename }) => __typename === kind),
    }))
    .filter(({ members }) => members.length > 0);
}

/** Kin, friends and other ties first; within each half, the most strongly felt. */
export async function loadRelations(ask: Ask, scope: Scope, who: string): Promise<Side[]> {
  const sides = await allPages(
    async (after) => (await ask(RELATIONS, { ...scope, who, after })).story?.subject?.relationships,
  );
  const isTied = ({ ties }: Side) => Number(ties.some((tie) => tie !== 'ACQUAINTANCE'));
  return sides.sort((a, b) => isTied(b) - isTied(a));
}
