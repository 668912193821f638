import {
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  Int,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import { eventTest, interactionTest } from '../../domain/view/filters/facts.js';
import { charactersIn } from '../../domain/view/passages.js';
import type { Context } from '../context.js';
import { Costs } from '../cost.js';
import { IsProse } from '../inputs/constraints.js';
import { EventFilter, InteractionFilter } from '../inputs/filter.input.js';
import { ReembedStoryInput } from '../inputs/story.input.js';
import { Input, mutate, StoryMutation } from '../mutate.js';
import { depthOf, pageArgs, paginate } from '../pages.js';
import { EventType } from '../types/event.type.js';
import { InteractionType } from '../types/interaction.type.js';
import { keyOfPassage, PassageType } from '../types/passage.type.js';
import { WritePayload } from '../types/payload.type.js';
import {
  EventHitConnection,
  PassageHitConnection,
  SearchHitConnection,
} from '../types/search.type.js';
import { StoryType } from '../types/story.type.js';

@ArgsType()
class QueryArgs extends pageArgs(10) {
  @Field(() => String, { description: 'A question or some words. No character in it is syntax.' })
  @IsProse()
  query!: string;
}

@ArgsType()
class SearchEventsArgs extends QueryArgs {
  @Field(() => EventFilter, { nullable: true, description: 'Applied before ranking.' })
  where?: EventFilter | null;
}

@ArgsType()
class InvolvingArgs extends QueryArgs {
  @Field(() => String, { nullable: true, description: 'Only where this subject takes part.' })
  involving?: string | null;
}

@ArgsType()
class SearchArgs extends InvolvingArgs {
  @Field(() => InteractionFilter, { nullable: true, description: 'Applied before ranking.' })
  where?: InteractionFilter | null;
}

@ObjectType({ description: 'The answer to `reembedStory`.' })
class ReembedStoryPayload extends WritePayload {}

const queryOf = (args: QueryArgs) => ({ text: args.query, depth: depthOf(args) });

@Resolver(() => StoryType)
export class SearchResolver {
  @FieldResolver(() => SearchHitConnection, {
    description: "Interactions that match the query's meaning or words, best first.",
  })
  @Costs(5_000)
  async search(
    @Root() { view }: StoryType,
    @Ctx() { service }: Context,
    @Args(() => SearchArgs) args: SearchArgs,
  ): Promise<SearchHitConnection> {
    const involving = [args.involving ?? [], args.where?.involving ?? []].flat();
    const where = { ...args.where, involving };
    const accepts = interactionTest(view, where);
    const { hits, ...quality } = await service.search.find(view, queryOf(args), {
      key: JSON.stringify(['interactions', where]),
      select: (entry) => (entry.type === 'interaction' && accepts(entry) ? entry : undefined),
    });
    return {
      ...quality,
      ...paginate(
        hits,
        args,
        ({ found }) => found.id,
        ({ score, found }) => ({ score, interaction: new InteractionType(view, found) }),
      ),
    };
  }

  @FieldResolver(() => EventHitConnection, {
    description:
      "Speeches, and events with a reason, that match the query's meaning or words, best first.",
  })
  @Costs(5_000)
  async searchEvents(
    @Root() { view }: StoryType,
    @Ctx() { service }: Context,
    @Args(() => SearchEventsArgs) args: SearchEventsArgs,
  ): Promise<EventHitConnection> {
    const accepts = eventTest(view, args.where ?? {});
    const { hits, ...quality } = await service.search.find(view, queryOf(args), {
      key: JSON.stringify(['events', args.where]),
      select: (entry) => (entry.type === 'event' && accepts(entry) ? entry : undefined),
    });
    return {
      ...quality,
      ...paginate(
        hits,
        args,
        ({ found }) => found.id,
        ({ score, found }) => ({ score, event: new EventType(view, found) }),
      ),
    };
  }

  @FieldResolver(() => PassageHitConnection, {
    description:
      "Stretches of the story's own text that match the query's meaning or words, best first, one to a scene.",
  })
  @Costs(5_000)
  async searchPassages(
    @Root() { view }: StoryType,
    @Ctx() { service }: Context,
    @Args(() => InvolvingArgs) { involving, ...args }: InvolvingArgs,
  ): Promise<PassageHitConnection> {
    const character = involving == null ? undefined : view.find(involving);
    const { hits, ...quality } = await service.search.findPassages(
      view,
      args.query,
      (passage) => involving == null || charactersIn(view, passage).includes(character!),
    );
    return {
      ...quality,
      ...paginate(
        hits,
        args,
        ({ found }) => keyOfPassage(found),
        ({ score, found }) => ({ score, passage: new PassageType(view, found) }),
      ),
    };
  }

  @FieldResolver(() => Int, {
    description:
      'Passages, interactions and events that search can so far find only by their words.',
  })
  async pendingEmbeddings(@Root() { view }: StoryType, @Ctx() { service }: Context) {
    return (await service.search.status(view)).pending;
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: "The model of the story's vectors. Null until it has any.",
  })
  async embeddingModel(@Root() { view }: StoryType, @Ctx() { service }: Context) {
    return (await service.search.status(view)).model;
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'Why vectors cannot be made just now. Null when they can.',
  })
  async embeddingProblem(@Root() { view }: StoryType, @Ctx() { service }: Context) {
    return (await service.search.status(view)).problem;
  }

  @StoryMutation(
    () => ReembedStoryPayload,
    "Drops a story's vectors and makes them again with the service's model. Watch `pendingEmbeddings`.",
  )
  async reembedStory(
    @Ctx() context: Context,
    @Input(() => ReembedStoryInput) input: ReembedStoryInput,
  ): Promise<ReembedStoryPayload> {
    const payload = await mutate(context, input, () => undefined);
    if (payload.story) await context.service.search.reembed(input.story);
    return payload;
  }
}
