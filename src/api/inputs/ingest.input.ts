import { Matches, ValidateNested } from 'class-validator';
import { Field, Float, ID, InputType, Int } from 'type-graphql';
import { MAX_DAY } from '../../domain/time.js';
import {
  AreNames,
  IsBetween,
  IsChapterNumber,
  IsChapterText,
  IsName,
  IsProse,
  OptionalChapter,
} from './constraints.js';
import { InteractionInput } from './interaction.input.js';
import { ActionInput } from './plot.input.js';
import { AttributeInput, WriteInput } from './story.input.js';

@InputType({ description: "A chapter's text. Text that is cited cannot be replaced this way." })
class ChapterInput {
  @Field(() => Int, { description: 'From 1. What precedes chapter 1 is 0.' })
  @IsChapterNumber()
  number!: number;

  @Field(() => String, { nullable: true, description: 'Default: "Chapter" and its number.' })
  @IsName()
  title?: string | null;

  @Field(() => String, { description: 'Stored exactly as given.' })
  @IsChapterText()
  text!: string;

  @Field(() => Float, {
    nullable: true,
    description: 'The day on which it ends. Default: its number times `daysPerChapter`.',
  })
  @IsBetween(-MAX_DAY, MAX_DAY)
  day?: number | null;
}

@InputType({ description: 'Declares a concept or an entity, or adds aliases to a known one.' })
export class SubjectInput {
  @Field(() => String, { description: 'The name to show, or any name of a known subject.' })
  @IsName()
  name!: string;

  @Field(() => [String], { nullable: true, description: 'Other names that it goes by.' })
  @AreNames()
  aliases?: string[] | null;

  @Field(() => ID, {
    nullable: true,
    description: 'A key of your own, of letters, digits and `_.:-`. Default: a generated one.',
  })
  @Matches(/^[\w.:-]{1,100}$/, { message: '$property must be 1 to 100 letters, digits or _.:-' })
  key?: string | null;

  @Field(() => [AttributeInput], { nullable: true, description: 'Facts to filter or colour by.' })
  @ValidateNested()
  attributes?: AttributeInput[] | null;

  @OptionalChapter(
    'The chapter from which it and what is given here show; 0 is the start. Default: the latest chapter so far, or for a name the first chapter whose text has it.',
  )
  revealedIn?: number | null;
}

@InputType({ description: 'Declares a character, or adds to a known one.' })
export class CharacterInput extends SubjectInput {
  @Field(() => [String], {
    nullable: true,
    description: "The first is primary. Spelling is forgiven: 'framed suspect' is FRAMED_SUSPECT.",
  })
  @AreNames()
  roles?: string[] | null;

  @Field(() => String, {
    nullable: true,
    description: 'Why they might be thought to have done it. It shows when the roles do.',
  })
  @IsProse()
  apparentMotive?: string | null;
}

@InputType({
  description:
    'Its parts are applied in the order chapters, subjects, interactions, actions, roles.',
})
export class IngestInput extends WriteInput {
  @Field(() => String, {
    nullable: true,
    description: 'A repeat changes nothing; the same id with another body is refused.',
  })
  @IsName()
  requestId?: string | null;

  @Field(() => [ChapterInput], {
    nullable: true,
    description: 'Text to check quotes against, those already stored included.',
  })
  @ValidateNested()
  chapters?: ChapterInput[] | null;

  @Field(() => [CharacterInput], {
    nullable: true,
    description: 'Needed only for aliases, or for those who have no interaction yet.',
  })
  @ValidateNested()
  characters?: CharacterInput[] | null;

  @Field(() => [SubjectInput], {
    nullable: true,
    description: 'Ideas, such as land reform or honour.',
  })
  @ValidateNested()
  concepts?: SubjectInput[] | null;

  @Field(() => [SubjectInput], {
    nullable: true,
    description: 'Things, places and bodies, such as a house or a company.',
  })
  @ValidateNested()
  entities?: SubjectInput[] | null;

  @Field(() => [InteractionInput], { nullable: true, description: 'What passes between subjects.' })
  @ValidateNested()
  interactions?: InteractionInput[] | null;

  @Field(() => [ActionInput], { nullable: true, description: 'What happens in the plot.' })
  @ValidateNested()
  actions?: ActionInput[] | null;
}
