import { Ctx, Field, FieldResolver, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { verifyStory } from '../../stories/verify-story.js';
import { noSuchStory } from '../../stories/writing.js';
import type { Context } from '../context.js';
import { Costs } from '../cost.js';
import { RepairGraphInput } from '../inputs/story.input.js';
import { Input, StoryMutation } from '../mutate.js';
import { MAX_PAGE_SIZE } from '../pages.js';
import { Payload } from '../types/payload.type.js';
import { StoryType } from '../types/story.type.js';
import { Verification } from '../types/verification.type.js';
import { problemsOf } from '../validation.js';

@ObjectType({ description: 'The answer to `repairGraph`.' })
class RepairGraphPayload extends Payload {
  @Field(() => Int, { description: 'How many wrong, missing or stray nodes and edges there were.' })
  mended!: number;
}

@Resolver(() => StoryType)
export class VerifyResolver {
  @FieldResolver(() => Verification, {
    description:
      'Rechecks every quote, and on Neo4j every node and edge against the ledger. It is refused for a story that is read `asOf` a moment.',
  })
  @Costs(200_000)
  async verification(
    @Root() { view }: StoryType,
    @Ctx() { service }: Context,
  ): Promise<Verification> {
    const { findings, ...counts } = await verifyStory(service.store, view);
    return { ...counts, findingCount: findings.length, findings: findings.slice(0, MAX_PAGE_SIZE) };
  }

  @StoryMutation(
    () => RepairGraphPayload,
    "Rebuilds from the ledger whatever is wrong in a story's Neo4j graph. The embedded store has no graph to mend.",
  )
  async repairGraph(
    @Ctx() { service }: Context,
    @Input(() => RepairGraphInput) input: RepairGraphInput,
  ): Promise<RepairGraphPayload> {
    const userErrors = problemsOf(input);
    if (userErrors.length === 0 && !(await service.ledgers.read(input.story)))
      userErrors.push(noSuchStory(input.story));
    return {
      userErrors,
      mended: userErrors.length > 0 ? 0 : await service.repairGraph(input.story),
    };
  }
}
