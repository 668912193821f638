import { ValidateNested } from 'class-validator';
import { Field, Float, InputType, Int } from 'type-graphql';
import type { Dimension } from '../../domain/dimensions.js';
import type { Tie } from '../../domain/ties.js';
import { DimensionEnum, TieEnum } from '../enums.js';
import { IsBetween, IsName, IsProse, OptionalChapter, OptionalNames } from './constraints.js';
import { MomentInput } from './story.input.js';

@InputType({ description: 'The passage that proves something.' })
export class EvidenceInput {
  @Field(() => String, {
    description:
      'Verbatim, and three sentences at most. Where the story has the text, it must be found there.',
  })
  @IsProse()
  quote!: string;

  @OptionalChapter('Default: the chapter in which the quote is found.')
  chapter?: number | null;

  @Field(() => Boolean, {
    defaultValue: false,
    description:
      "The words are the writer's own note, or were spoken in play. They are not sought in the text.",
  })
  offPage!: boolean;
}

/** What may be left out of an interaction, and taken out of it by an amendment. */
@InputType()
export abstract class InteractionDetails {
  @Field(() => Int, {
    nullable: true,
    description: '1 to 5, or attitudeWord. Without one, no strength moves.',
  })
  attitude?: number | null;

  @Field(() => String, {
    nullable: true,
    description: 'A word from `vocabulary`, such as "friendly".',
  })
  attitudeWord?: string | null;

  @Field(() => Int, {
    nullable: true,
    description: '1 to 5, or proximityWord. Without one, it counts as 3.',
  })
  proximity?: number | null;

  @Field(() => String, {
    nullable: true,
    description: 'A word from `vocabulary`, such as "known-well".',
  })
  proximityWord?: string | null;

  @Field(() => DimensionEnum, {
    nullable: true,
    description: 'Default: follows from the tie, else PERSONAL.',
  })
  dimension?: Dimension | null;

  @Field(() => TieEnum, {
    nullable: true,
    description: 'What source is to target. For characters only.',
  })
  tie?: Tie | null;

  @Field(() => String, {
    nullable: true,
    description:
      "What source is to target in the story's own words, such as stepmother or liege. It refines `tie`, and shows as `tieWord`.",
  })
  @IsName()
  tieWord?: string | null;

  @Field(() => MomentInput, {
    nullable: true,
    description: "When it happened. Default: the evidence's chapter, else the story's present.",
  })
  at?: MomentInput | null;

  @OptionalChapter(
    "The chapter from which a reader sees it. Default: the evidence's, else that of `at`, else the latest chapter so far.",
  )
  revealedIn?: number | null;

  @Field(() => Float, {
    nullable: true,
    description: 'From 0 to 1, which is the default. It scales the pull on strength.',
  })
  @IsBetween(0, 1)
  confidence?: number | null;

  @Field(() => Float, { nullable: true, description: 'From 0 to 1.' })
  @IsBetween(0, 1)
  importance?: number | null;

  @Field(() => Float, { nullable: true, description: 'From -1 (painful) to 1 (joyful).' })
  @IsBetween(-1, 1)
  emotionalImpact?: number | null;

  @OptionalNames('Your own words to filter by.')
  tags?: string[] | null;

  @OptionalNames('The only characters who know of it. Default: it is no secret.')
  knownTo?: string[] | null;
}

@InputType({
  description: 'One moment between two subjects. A name never seen before becomes a character.',
})
export class InteractionInput extends InteractionDetails {
  @Field(() => String, { description: 'Who feels or acts: a key, name or alias.' })
  @IsName()
  source!: string;

  @Field(() => String, { description: 'Towards whom or what.' })
  @IsName()
  target!: string;

  @Field(() => String, {
    description: 'Free and specific, such as "Secret Alliance". A mere sentiment is refused.',
  })
  @IsName()
  label!: string;

  @Field(() => String, { description: 'What in the passage shows it.' })
  @IsProse()
  reasoning!: string;

  @Field(() => String, { description: 'What is going on at the time.' })
  @IsProse()
  context!: string;

  @Field(() => EvidenceInput, { description: 'The passage that proves it.' })
  @ValidateNested()
  evidence!: EvidenceInput;

  @Field(() => Boolean, {
    defaultValue: false,
    description: 'Whether target feels the same towards source.',
  })
  mutual!: boolean;
}
