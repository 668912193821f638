import { Ctx, Field, ObjectType, Resolver } from 'type-graphql';
import { planIngest } from '../../domain/writes/ingest.js';
import type { Context } from '../context.js';
import { IngestInput } from '../inputs/ingest.input.js';
import { createdBy, Input, mutate, StoryMutation } from '../mutate.js';
import { actionNodes, ActionType } from '../types/action.type.js';
import { interactionNode, InteractionType } from '../types/interaction.type.js';
import { WritePayload } from '../types/payload.type.js';
import { SubjectType } from '../types/subject.type.js';

@ObjectType({ description: 'The answer to `ingest`.' })
class IngestPayload extends WritePayload {
  @Field(() => [InteractionType], { description: "The request's interactions, in its order." })
  interactions!: InteractionType[];

  @Field(() => [ActionType], { description: "The request's actions, in its order." })
  actions!: ActionType[];

  @Field(() => [SubjectType], {
    description: 'Subjects that this request created, so that a misspelt name shows.',
  })
  created!: SubjectType[];
}

@Resolver()
export class IngestResolver {
  @StoryMutation(
    () => IngestPayload,
    'All or nothing. Creates the story and any named node on first use.',
  )
  async ingest(
    @Ctx() context: Context,
    @Input(() => IngestInput) input: IngestInput,
  ): Promise<IngestPayload> {
    const { written, ...payload } = await mutate(
      context,
      input,
      (draft) => planIngest(draft, input),
      { createsStory: true },
    );
    const interactions =
      written?.result.interactions.flatMap((id) => interactionNode(written.view, id) ?? []) ?? [];
    const actions = written ? actionNodes(written.view, written.result.actions) : [];
    return { ...payload, interactions, actions, created: createdBy(written) };
  }
}
