import { Args, Field, ID, Int, ObjectType } from 'type-graphql';
import { reasonOf, type StoryEvent } from '../../domain/ledger/events/story-event.js';
import { effectsOfEvent } from '../../domain/view/effects.js';
import { knownToOf } from '../../domain/view/secrets.js';
import type { StoryView } from '../../domain/view/story-view.js';
import { DateTime } from '../date-time.scalar.js';
import { StanceEnum } from '../enums.js';
import { connectionOf, type Page, PageArgs } from '../pages.js';
import { ChangeConnection, type ChangeType, pageOfEffects } from './change.type.js';
import { MomentType } from './moment.type.js';
import { StanceDecisionType } from './stance.type.js';
import { CharacterType } from './subject.type.js';

@ObjectType({ description: 'Those who play one part of an event.' })
class Participants {
  @Field(() => String, { description: 'Such as speaker, support or oppose.' })
  part!: string;

  @Field(() => [CharacterType], { description: 'As given.' })
  characters!: CharacterType[];
}

@ObjectType('Event', {
  description: 'Something that happens and moves strength. Stored once, with its participants.',
})
export class EventType {
  constructor(
    private readonly view: StoryView,
    private readonly event: StoryEvent,
  ) {}

  @Field(() => ID, { description: 'Differs for each story and each `asOf`.' })
  readonly id = this.view.idOf(this.event.id);

  @Field(() => ID, { description: 'Opaque, and never changes.' })
  readonly key = this.event.id;

  @Field(() => ID, { nullable: true, description: 'The id that it was recorded with, if any.' })
  readonly givenId = this.event.givenId;

  @Field(() => String, {
    description: 'One of `settings { eventKinds }`, or adjustment, or decision.',
  })
  readonly kind = this.event.kind;

  @Field(() => MomentType, { description: 'When it happened.' })
  get at() {
    return new MomentType(this.view, this.event);
  }

  @Field(() => Int, {
    nullable: true,
    description: 'The chapter from which a reader sees it. Null: once it has happened.',
  })
  readonly revealedIn = this.event.shownFrom;

  @Field(() => [Participants], { description: 'Those whom it names.' })
  get participants(): Participants[] {
    const { view, event } = this;
    return event.parts.map(({ name, keys }) => ({
      part: name,
      characters: keys.map((key) => new CharacterType(view, view.roster.subject(key))),
    }));
  }

  @Field(() => String, { nullable: true, description: 'Of a speech, vote or decision.' })
  readonly topic = this.event.topic;

  @Field(() => StanceEnum, { nullable: true, description: 'Of a speech or decision.' })
  readonly stance = this.event.stance;

  @Field(() => String, { nullable: true, description: "A speech's words, if given." })
  readonly content = this.event.content;

  @Field(() => String, { description: 'As given, else its kind and topic.' })
  get reason() {
    return reasonOf(this.event);
  }

  @Field(() => StanceDecisionType, {
    nullable: true,
    description: 'Of a decision: its influences as they were then.',
  })
  get decision() {
    const {
      view,
      event: { decision, stance = 'NEUTRAL' },
    } = this;
    const factors =
      decision?.factors.map((factor) => ({
        ...factor,
        character: view.roster.subject(factor.character),
      })) ?? [];
    return (
      decision &&
      new StanceDecisionType(view, { ...decision, factors, stance, reasoning: this.reason })
    );
  }

  @Field(() => [String], { description: 'As given.' })
  readonly tags = this.event.tags ?? [];

  @Field(() => [CharacterType], {
    nullable: true,
    description: 'The only characters who know of it by now. Null where it is no secret.',
  })
  get knownTo(): CharacterType[] | undefined {
    return knownToOf(this.view, this.event)?.map((one) => new CharacterType(this.view, one));
  }

  @Field(() => DateTime, { description: 'When it was written to the store, in real time.' })
  readonly recordedAt = this.event.recordedAt;

  @Field(() => ChangeConnection, { description: 'What it did to each pair.' })
  changes(@Args(() => PageArgs) page: PageArgs): Page<ChangeType> {
    return pageOfEffects(this.view, effectsOfEvent(this.view, this.event), page);
  }
}

export const EventConnection = connectionOf<EventType>('Event', () => EventType);
