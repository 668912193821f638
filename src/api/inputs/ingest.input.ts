import { Matches } from 'class-validator';
import { Field, Float, ID, InputType, Int } from 'type-graphql';
import { MAX_DAY } from '../../domain/time.js';
import {
  IsBetween,
  IsChapterNumber,
  IsChapterText,
  IsName,
  OptionalChapter,
  OptionalName,
  OptionalNames,
  OptionalNested,
  OptionalProse,
} from './constraints.js';
import { InteractionInput } from './interaction.input.js';
import { ActionInput } from './plot.input.js';
import { AttributeInput, WriteInput } from './story.input.js';

@InputType({ description: "A chapter's text. Text that is cited cannot be replaced this way." })
class ChapterInput {
  @Field(() => Int, { description: 'From 1. What precedes chapter 1 is 0.' })
  @IsChapterNumber()
  number!: number;

  @OptionalName('Default: "Chapter" and its number.')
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

  @OptionalNames('Other names that it goes by.')
  aliases?: string[] | null;

  @Field(() => ID, {
    nullable: true,
    description: 'A key of your own, of letters, digits and `_.:-`. Default: a generated one.',
  })
  @Matches(/^[\w.:-]{1,100}$/, { message: '$property must be 1 to 100 letters, digits or _.:-' })
  key?: string | null;

  @OptionalNested(() => [AttributeInput], 'Facts to filter or colour by.')
  attributes?: AttributeInput[] | null;

  @OptionalChapter(
    'The chapter from which it and what is given here show; 0 is the start. Default: the latest chapter so far, or for a name the first chapter whose text has it.',
  )
  revealedIn?: number | null;
}

@InputType({ description: 'Declares a character, or adds to a known one.' })
export class CharacterInput extends SubjectInput {
  @OptionalProse('Who they are, in your own words. It takes the place of an earlier one.')
  description?: string | null;

  @OptionalNames("The first is primary. Spelling is forgiven: 'framed suspect' is FRAMED_SUSPECT.")
  roles?: string[] | null;

  @OptionalProse('Why they might be thought to have done it. It shows when the roles do.')
  apparentMotive?: string | null;
}

@InputType({
  description:
    'Its parts are applied in the order chapters, subjects, interactions, actions, roles.',
})
export class IngestInput extends WriteInput {
  @OptionalName('A repeat changes nothing; the same id with another body is refused.')
  requestId?: string | null;

  @OptionalNested(
    () => [ChapterInput],
    'Text to check quotes against, those already stored included.',
  )
  chapters?: ChapterInput[] | null;

  @OptionalNested(
    () => [CharacterInput],
    'Needed only for aliases, or for those who have no interaction yet.',
  )
  characters?: CharacterInput[] | null;

  @OptionalNested(() => [SubjectInput], 'Ideas, such as land reform or honour.')
  concepts?: SubjectInput[] | null;

  @OptionalNested(() => [SubjectInput], 'Things, places and bodies, such as a house or a company.')
  entities?: SubjectInput[] | null;

  @OptionalNested(() => [InteractionInput], 'What passes between subjects.')
  interactions?: InteractionInput[] | null;

  @OptionalNested(() => [ActionInput], 'What happens in the plot.')
  actions?: ActionInput[] | null;
}
