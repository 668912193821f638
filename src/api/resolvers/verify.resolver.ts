import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { verifyStory } from '../../verify/verify-story.js';
import type { Context } from '../context.js';
import { MAX_PAGE_SIZE } from '../pages.js';
import { StoryType } from '../types/story.type.js';
import { Verification } from '../types/verification.type.js';

@Resolver(() => StoryType)
export class VerifyResolver {
  @FieldResolver(() => Verification, {
    description:
      'Rechecks every quote, and on Neo4j every node and edge against the ledger. It is refused for a story that is read `asOf` a moment.',
  })
  async verification(
    @Root() { view }: StoryType,
    @Ctx() { service }: Context,
  ): Promise<Verification> {
    const { findings, ...counts } = await verifyStory(service.store, view);
    return { ...counts, findingCount: findings.length, findings: findings.slice(0, MAX_PAGE_SIZE) };
  }
}
