import { Arg, Authorized, Ctx, Field, ID, ObjectType, Query, Resolver } from 'type-graphql';
import { StoryGraphError } from '../../domain/errors.js';
import { momentOf } from '../../domain/time.js';
import { parseMoment } from '../../domain/view/lens.js';
import { planConfigure } from '../../domain/writes/configure.js';
import { planFork } from '../../domain/writes/fork.js';
import { noSuchStory } from '../../stories/writing.js';
import type { Context } from '../context.js';
import { ConfigureStoryInput } from '../inputs/configure.input.js';
import { DeleteStoryInput, ForkStoryInput, MomentInput } from '../inputs/story.input.js';
import { Input, mutate, StoryMutation } from '../mutate.js';
import { storyReader } from '../permissions.js';
import { Payload, WritePayload } from '../types/payload.type.js';
import { StoryType } from '../types/story.type.js';
import { checkIdentifier, problemsOf } from '../validation.js';

@ObjectType({ description: 'The answer to `forkStory`. Its story is the fork.' })
class ForkStoryPayload extends WritePayload {}

@ObjectType({ description: 'The answer to `configureStory`.' })
class ConfigureStoryPayload extends WritePayload {}

@ObjectType({ description: 'The answer to `deleteStory`.' })
class DeleteStoryPayload extends Payload {
  @Field(() => Boolean, { description: 'Whether a story was erased.' })
  deleted!: boolean;
}

async function storyAt(
  context: Context,
  id: string,
  asOf?: MomentInput | null,
  knownBy?: string | null,
): Promise<StoryType | undefined> {
  checkIdentifier('id', id);
  // A moment that is wrong for any story is refused even where there is no story.
  if (asOf) momentOf(asOf);
  const ledger = await context.readSet.read(id);
  if (!ledger) return undefined;
  const view = context.viewOf(ledger, asOf ? parseMoment(ledger, asOf) : undefined);
  if (knownBy == null) return new StoryType(view);
  const knower = view.find(knownBy, 'CHARACTER');
  if (knower) return new StoryType(view.knownBy(knower));
  throw new StoryGraphError(
    'SUBJECT_NOT_FOUND',
    `knownBy: this story has no character called "${knownBy}"${view.lens.asOf ? ' by then' : ''}.`,
  );
}

@Resolver()
export class StoryResolver {
  @Authorized(storyReader)
  @Query(() => StoryType, {
    nullable: true,
    description:
      "Everything read below a story shows it as it stood at `asOf`; the default is the story's present. Null for an unknown story.",
  })
  story(
    @Ctx() context: Context,
    @Arg('id', () => ID, { description: "The story's key." }) id: string,
    @Arg('asOf', () => MomentInput, { nullable: true, description: 'The moment to read it at.' })
    asOf?: MomentInput | null,
    @Arg('knownBy', () => String, {
      nullable: true,
      description:
        'A character. Only what they know shows: nothing whose `knownTo` leaves them out.',
    })
    knownBy?: string | null,
  ): Promise<StoryType | undefined> {
    return storyAt(context, id, asOf, knownBy);
  }

  @StoryMutation(
    () => ConfigureStoryPayload,
    "Changes a story's settings, which derives its past anew. Creates the story on first use.",
  )
  configureStory(
    @Ctx() context: Context,
    @Input(() => ConfigureStoryInput) input: ConfigureStoryInput,
  ): Promise<ConfigureStoryPayload> {
    return mutate(context, input, (draft) => planConfigure(draft, input), { createsStory: true });
  }

  @StoryMutation(
    () => ForkStoryPayload,
    'Copies a story as of a moment, to play out what might have happened.',
  )
  async forkStory(
    @Ctx() context: Context,
    @Input(() => ForkStoryInput) input: ForkStoryInput,
  ): Promise<ForkStoryPayload> {
    const userErrors = problemsOf(input);
    const ledger = await context.service.ledgers.read(input.story);
    if (!ledger || userErrors.length > 0)
      return { userErrors: ledger ? userErrors : [noSuchStory(input.story)], warnings: [] };
    return mutate(context, { story: input.as }, (draft) => planFork(draft, ledger, input.at), {
      createsStory: true,
    });
  }

  @StoryMutation(
    () => DeleteStoryPayload,
    'Erases a story for good, with its text, vectors and jobs.',
  )
  async deleteStory(
    @Ctx() { service }: Context,
    @Input(() => DeleteStoryInput) input: DeleteStoryInput,
  ): Promise<DeleteStoryPayload> {
    const userErrors = problemsOf(input);
    if (userErrors.length > 0) return { deleted: false, userErrors };
    const deleted = await service.deleteStory(input.story);
    return { deleted, userErrors: deleted ? [] : [noSuchStory(input.story)] };
  }
}
