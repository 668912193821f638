import {
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  ID,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import type { StoryEvent } from '../../domain/ledger/events/story-event.js';
import { effectsOfEvent } from '../../domain/view/effects.js';
import { eventTest } from '../../domain/view/filters/facts.js';
import { planAdvance } from '../../domain/writes/advance.js';
import { planEventRetraction, planEvents } from '../../domain/writes/events.js';
import type { Context } from '../context.js';
import { AdvanceTimeInput, RecordEventsInput, RetractEventInput } from '../inputs/event.input.js';
import { EventFilter } from '../inputs/filter.input.js';
import { correct, createdBy, Input, mutate, StoryMutation } from '../mutate.js';
import { PageArgs, paginate } from '../pages.js';
import { ChangeConnection, pageOfEffects } from '../types/change.type.js';
import { EventConnection, EventType } from '../types/event.type.js';
import { CorrectionPayload, WritePayload } from '../types/payload.type.js';
import { StoryType } from '../types/story.type.js';
import { SubjectType } from '../types/subject.type.js';

@ArgsType()
class EventsArgs extends PageArgs {
  @Field(() => EventFilter, { nullable: true, description: 'Which to keep.' })
  where?: EventFilter | null;

  @Field(() => Boolean, { defaultValue: false, description: 'Reverses the order.' })
  newestFirst!: boolean;
}

@ObjectType({ description: 'The answer to `advanceTime`.' })
class AdvanceTimePayload extends WritePayload {}

@ObjectType({ description: 'The answer to `recordEvents`.' })
class RecordEventsPayload extends WritePayload {
  recorded: readonly StoryEvent[] = [];

  @Field(() => [ID], { description: 'Ids that were already recorded.' })
  skipped: readonly string[] = [];

  @Field(() => [SubjectType], {
    description: 'Characters that this request created, so that a misspelt name shows.',
  })
  created: readonly SubjectType[] = [];

  @Field(() => [EventType], { description: "Those recorded, in the request's order." })
  get events() {
    return this.recorded.map((event) => new EventType(this.story!.view, event));
  }

  @Field(() => ChangeConnection, {
    nullable: true,
    description: 'What they did, with the new values. Null when they were refused.',
  })
  changes(@Args(() => PageArgs) page: PageArgs) {
    const { story, recorded } = this;
    function* effects() {
      for (const event of recorded) yield* effectsOfEvent(story!.view, event);
    }
    return story && pageOfEffects(story.view, effects(), page);
  }
}

@Resolver(() => StoryType)
export class EventResolver {
  @FieldResolver(() => EventConnection, { description: 'Oldest first.' })
  events(@Root() { view }: StoryType, @Args(() => EventsArgs) args: EventsArgs) {
    const events = view.events().filter(eventTest(view, args.where ?? {}));
    return paginate(
      args.newestFirst ? events.reverse() : events,
      args,
      ({ id }) => id,
      (event) => new EventType(view, event),
    );
  }

  @StoryMutation(
    () => RecordEventsPayload,
    'All or nothing. Creates the story and any named character on first use.',
  )
  async recordEvents(
    @Ctx() context: Context,
    @Input(() => RecordEventsInput) input: RecordEventsInput,
  ): Promise<RecordEventsPayload> {
    const { written, ...payload } = await mutate(
      context,
      input,
      (draft) => planEvents(draft, input),
      { createsStory: true, dryRun: input.dryRun },
    );
    const recorded =
      written?.result.recorded.map((id) => written.view.ledger.eventsById.get(id)!) ?? [];
    return Object.assign(new RecordEventsPayload(), payload, {
      recorded,
      skipped: written?.result.skipped ?? [],
      created: createdBy(written),
    });
  }

  @StoryMutation(() => CorrectionPayload, 'Withdraws an event and its effects. Its id stays taken.')
  retractEvent(@Ctx() context: Context, @Input(() => RetractEventInput) input: RetractEventInput) {
    return correct(context, input, (draft) => planEventRetraction(draft, input));
  }

  @StoryMutation(
    () => AdvanceTimePayload,
    "Moves the story's present on, with no event, so that strength fades.",
  )
  advanceTime(
    @Ctx() context: Context,
    @Input(() => AdvanceTimeInput) input: AdvanceTimeInput,
  ): Promise<AdvanceTimePayload> {
    return mutate(context, input, (draft) => planAdvance(draft, input));
  }
}
