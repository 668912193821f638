import { Field, Float, Int, ObjectType } from 'type-graphql';
import type { Moment } from '../../domain/time.js';
import type { StoryView } from '../../domain/view/story-view.js';
import { DateTime } from '../date-time.scalar.js';

@ObjectType('Moment', { description: "A point on the story's axis of time." })
export class MomentType {
  @Field(() => Float, { description: 'Days since the story began.' })
  readonly day: number;

  @Field(() => Int, {
    nullable: true,
    description: 'Null unless the moment was given as a chapter.',
  })
  readonly chapter?: number;

  @Field(() => DateTime, { nullable: true, description: 'Null unless the story has an epoch.' })
  readonly date?: number;

  constructor({ ledger }: StoryView, { day, at }: { day: number; at: Moment | undefined }) {
    this.day = day;
    this.chapter = at?.chapter;
    this.date = at?.date ?? ledger.calendar.dateOf(day);
  }
}
