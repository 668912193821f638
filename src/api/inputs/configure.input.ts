import { IsPositive, Max, ValidateNested } from 'class-validator';
import { Field, Float, InputType } from 'type-graphql';
import type { Dimension } from '../../domain/dimensions.js';
import { DateTime } from '../date-time.scalar.js';
import { DimensionEnum } from '../enums.js';
import { IsBetween, IsName, OptionalName, OptionalNested } from './constraints.js';
import { StoryInput } from './story.input.js';

const TEN_YEARS = 3_653;

@InputType()
abstract class DecayInput {
  @Field(() => Float, {
    nullable: true,
    description: 'r, from 0 to below 1/3: 90 days leave `1 - 3r` of a value.',
  })
  monthlyRate?: number | null;

  @Field(() => Float, {
    nullable: true,
    description: 'Instead of a rate: the days in which a value halves.',
  })
  @IsPositive()
  halfLifeDays?: number | null;
}

@InputType({ description: "Changes one dimension's decay or weight." })
class DimensionSettingsInput extends DecayInput {
  @Field(() => DimensionEnum, { description: 'The one to change.' })
  dimension!: Dimension;

  @Field(() => Float, {
    nullable: true,
    description: 'Its share in `weightedStrength`, from 0 to 1.',
  })
  @IsBetween(0, 1)
  weight?: number | null;
}

@InputType({
  description:
    "Gives a pair a decay of its own, both ways. With no rate or half-life, it takes the story's again.",
})
class PairDecayInput extends DecayInput {
  @Field(() => String, { description: 'One of the two.' })
  source!: string;

  @Field(() => String, { description: 'The other.' })
  target!: string;

  @Field(() => DimensionEnum, { nullable: true, description: 'Default: all five.' })
  dimension?: Dimension | null;
}

@InputType({
  description: 'Each who plays the part `of` changes their view of each other who plays `towards`.',
})
class EffectInput {
  @Field(() => String, { description: 'The part whose view changes.' })
  @IsName()
  of!: string;

  @Field(() => String, { description: 'The part of whom.' })
  @IsName()
  towards!: string;

  @Field(() => DimensionEnum, { description: 'In which.' })
  dimension!: Dimension;

  @Field(() => Float, { description: 'From -1 to 1.' })
  @IsBetween(-1, 1)
  change!: number;

  @Field(() => Boolean, {
    defaultValue: false,
    description: 'Moves that share of the way to ±1 instead of adding, which does not saturate.',
  })
  pulls!: boolean;

  @Field(() => Boolean, {
    defaultValue: false,
    description: "Scales a vote's effect, from 0 when unanimous to 1 when tied.",
  })
  byDivision!: boolean;
}

@InputType({ description: 'Declares a kind of event, or replaces all the effects of one.' })
class EventKindInput {
  @Field(() => String, { description: 'Such as vote or bribe. Case is ignored.' })
  @IsName()
  name!: string;

  @Field(() => [EffectInput], {
    description: 'What it does. The parts that these name are its parts.',
  })
  @ValidateNested()
  effects!: EffectInput[];
}

@InputType({ description: 'A field that is left out stays as it is.' })
export class ConfigureStoryInput extends StoryInput {
  @OptionalName('For display.')
  title?: string | null;

  @Field(() => Float, {
    nullable: true,
    description: 'How long a chapter lasts, unless it has a day of its own.',
  })
  @IsPositive()
  @Max(TEN_YEARS)
  daysPerChapter?: number | null;

  @Field(() => DateTime, { nullable: true, description: 'The date of day 0.' })
  epoch?: number | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether the present follows real time.' })
  wallClock?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether strength fades at all.' })
  decays?: boolean | null;

  @OptionalNested(() => [DimensionSettingsInput], 'Rates and weights.')
  dimensions?: DimensionSettingsInput[] | null;

  @OptionalNested(() => [PairDecayInput], 'Rates of single pairs.')
  pairs?: PairDecayInput[] | null;

  @OptionalNested(() => [EventKindInput], 'What events do.')
  eventKinds?: EventKindInput[] | null;
}
