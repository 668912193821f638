import { Arg, Ctx, Field, FieldResolver, ObjectType, Resolver, Root } from 'type-graphql';
import type { Stance } from '../../domain/event-kinds.js';
import { decideStance, positionOf } from '../../domain/view/stance.js';
import { planDecision } from '../../domain/writes/decision.js';
import type { Context } from '../context.js';
import { StanceEnum } from '../enums.js';
import { BASE, RecordDecisionInput, TOPIC } from '../inputs/stance.input.js';
import { Input, mutate, StoryMutation } from '../mutate.js';
import { EventType } from '../types/event.type.js';
import { WritePayload } from '../types/payload.type.js';
import { StanceDecisionType } from '../types/stance.type.js';
import { CharacterType } from '../types/subject.type.js';

@ObjectType({ description: 'The answer to `recordDecision`.' })
class RecordDecisionPayload extends WritePayload {
  @Field(() => EventType, {
    nullable: true,
    description:
      'The entry, whose `decision` has the stance and its influences. Null when refused.',
  })
  event?: EventType;
}

@Resolver(() => CharacterType)
export class StanceResolver {
  @FieldResolver(() => StanceEnum, {
    nullable: true,
    description: 'By their latest speech or vote on the topic. Null if there is none.',
  })
  position(
    @Root() { view, subject }: CharacterType,
    @Arg('topic', () => String, TOPIC) topic: string,
  ) {
    return positionOf(view, subject, topic);
  }

  @FieldResolver(() => StanceDecisionType, {
    description:
      'Where they would come down, given the positions of those whom they feel strongly about.',
  })
  stance(
    @Root() { view, subject }: CharacterType,
    @Arg('topic', () => String, TOPIC) topic: string,
    @Arg('base', () => StanceEnum, BASE) base: Stance,
  ) {
    return new StanceDecisionType(view, decideStance(view, subject, topic, base));
  }

  @StoryMutation(
    () => RecordDecisionPayload,
    "Keeps a character's present `stance` in the ledger, with its influences. It is not a position until they speak or vote.",
  )
  async recordDecision(
    @Ctx() context: Context,
    @Input(() => RecordDecisionInput) input: RecordDecisionInput,
  ): Promise<RecordDecisionPayload> {
    const { written, ...payload } = await mutate(context, input, (draft) =>
      planDecision(draft, input),
    );
    const event = written?.view.ledger.eventsById.get(written.result ?? '');
    return { ...payload, event: written && event && new EventType(written.view, event) };
  }
}
