import { Field, Float, ID, InputType, Int } from 'type-graphql';
import { DateTime } from '../date-time.scalar.js';
import { IsIdentifier } from './constraints.js';

@InputType()
export abstract class StoryInput {
  @Field(() => ID, { description: "The story's key." })
  @IsIdentifier()
  story!: string;
}

@InputType({ description: 'Exactly one field. A chapter means its end.' })
export class MomentInput {
  @Field(() => Int, {
    nullable: true,
    description: "As `asOf`, the reader's view: what has been revealed by then.",
  })
  chapter?: number | null;

  @Field(() => Float, {
    nullable: true,
    description: "As `asOf`, the author's view: what had happened by then.",
  })
  day?: number | null;

  @Field(() => DateTime, {
    nullable: true,
    description: "The same as a day, counted from the story's epoch.",
  })
  date?: number | null;
}
