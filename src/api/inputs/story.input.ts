import { Field, Float, ID, InputType, Int } from 'type-graphql';
import { DateTime } from '../date-time.scalar.js';
import { IsIdentifier, IsName } from './constraints.js';

@InputType()
export abstract class StoryInput {
  @Field(() => ID, { description: "The story's key." })
  @IsIdentifier()
  story!: string;
}

@InputType({ description: 'One field, or a `Moment` as it was read. A chapter means its end.' })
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

@InputType()
export abstract class WriteInput extends StoryInput {
  @Field(() => Boolean, {
    defaultValue: false,
    description: 'Refuses a name that the story does not know, instead of creating a character.',
  })
  strict!: boolean;

  @Field(() => Boolean, { defaultValue: false, description: 'Keeps subscribers from being told.' })
  silent!: boolean;
}

@InputType({
  description: 'A fact to filter or colour by, such as party: Whig. Case is ignored in comparing.',
})
export class AttributeInput {
  @Field(() => String, { description: 'Such as faction, party or state.' })
  @IsName()
  name!: string;

  @Field(() => String, { description: 'It replaces an earlier one of that name.' })
  @IsName()
  value!: string;
}

@InputType({ description: 'Names the story to embed again.' })
export class ReembedStoryInput extends StoryInput {}

@InputType({ description: 'Names the story to erase.' })
export class DeleteStoryInput extends StoryInput {}

@InputType({ description: 'Names the story whose graph to repair.' })
export class RepairGraphInput extends StoryInput {}

@InputType({ description: 'What to copy, and where to.' })
export class ForkStoryInput extends StoryInput {
  @Field(() => ID, { description: "The new story's key." })
  @IsIdentifier()
  as!: string;

  @Field(() => MomentInput, {
    nullable: true,
    description:
      'The fork has what `asOf` this moment shows, and stands at it. Default: the present.',
  })
  at?: MomentInput | null;
}
