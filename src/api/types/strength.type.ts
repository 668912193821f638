import { Field, Float, ObjectType } from 'type-graphql';
import type { Dimension, PerDimension } from '../../domain/dimensions.js';
import type { Change } from '../../domain/view/changes.js';
import type { StoryView } from '../../domain/view/story-view.js';
import { DimensionEnum } from '../enums.js';
import { connectionOf } from '../pages.js';
import { InteractionType } from './interaction.type.js';
import { MomentType } from './moment.type.js';

@ObjectType('Dimensions', { description: 'Strength in all five dimensions, each from -1 to 1.' })
export class DimensionsType {
  @Field(() => Float, { description: 'Alliance and opposition.' })
  readonly political: number;

  @Field(() => Float, { description: 'Liking and love.' })
  readonly personal: number;

  @Field(() => Float, { description: 'Between teacher and student.' })
  readonly mentor: number;

  @Field(() => Float, { description: 'Between competitors. Bitter rivals are negative.' })
  readonly rival: number;

  @Field(() => Float, { description: 'Between kin.' })
  readonly family: number;

  constructor(values: PerDimension<number>) {
    this.political = values.POLITICAL;
    this.personal = values.PERSONAL;
    this.mentor = values.MENTOR;
    this.rival = values.RIVAL;
    this.family = values.FAMILY;
  }
}

@ObjectType('StrengthPoint', { description: 'A strength at one moment of a series.' })
export class StrengthPointType {
  @Field(() => MomentType, { description: 'The moment.' })
  at!: MomentType;

  @Field(() => Float, { description: 'In the dimension asked for, else overall.' })
  strength!: number;
}

@ObjectType('Change', { description: "One step in a dimension's strength." })
export class ChangeType {
  @Field(() => DimensionEnum, { description: 'The one that moved.' })
  readonly dimension: Dimension;

  @Field(() => Float, { description: 'Before the step.' })
  readonly oldValue: number;

  @Field(() => Float, { description: 'After the step.' })
  readonly newValue: number;

  @Field(() => Float, { description: '`newValue - oldValue`.' })
  readonly difference: number;

  @Field(() => String, { description: "The interaction's label, or how long it decayed." })
  readonly reason: string;

  @Field(() => MomentType, { description: 'When the step ended.' })
  readonly at: MomentType;

  @Field(() => InteractionType, {
    nullable: true,
    description: 'The interaction that caused it, if one did.',
  })
  readonly interaction?: InteractionType;

  constructor(view: StoryView, change: Change) {
    this.dimension = change.dimension;
    this.oldValue = change.oldValue;
    this.newValue = change.newValue;
    this.difference = change.newValue - change.oldValue;
    this.reason = change.reason;
    this.at = new MomentType(view, change);
    this.interaction = change.cause && new InteractionType(view, change.cause);
  }
}

export const ChangeConnection = connectionOf<ChangeType>('Change', () => ChangeType);
