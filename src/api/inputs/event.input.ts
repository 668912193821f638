import { Min, ValidateNested } from 'class-validator';
import { Field, Float, ID, InputType } from 'type-graphql';
import type { Dimension } from '../../domain/dimensions.js';
import type { Stance } from '../../domain/event-kinds.js';
import { describedEnum, DimensionEnum, StanceEnum } from '../enums.js';
import {
  AreParticipants,
  IsBetween,
  IsName,
  IsProse,
  IsTopic,
  OptionalChapter,
  OptionalNames,
  OptionalNested,
  OptionalProse,
} from './constraints.js';
import { CorrectionInput } from './correction.input.js';
import { MomentInput, StoryInput, WriteInput } from './story.input.js';

const TOPIC = { description: 'What it is about. Case is ignored in comparing.' };
const SPEAKER = { description: 'Who was speaking, and whose view changes.' };

const ReactionEnum = describedEnum('ReactionType', 'How someone reacts to a speaker.', {
  agreement: 'By default, personal +0.05.',
  interest: 'By default, personal +0.05.',
  disagreement: 'By default, personal -0.03.',
  skepticism: 'By default, personal -0.03.',
});

const InterjectionEnum = describedEnum('InterjectionType', 'How someone breaks in on a speaker.', {
  support: 'By default, political +0.08 and personal +0.05.',
  challenge: 'By default, political -0.08.',
  emotional: 'By default, personal -0.10.',
});

const DeedEffectEnum = describedEnum('DeedEffect', 'What a deed does for its target.', {
  helpful: 'It helps.',
  harmful: 'It harms.',
});

@InputType({
  description: 'Those with an earlier position on the topic think better or worse of the speaker.',
})
class SpeechInput {
  @Field(() => String, { description: 'Who speaks.' })
  @IsName()
  speaker!: string;

  @Field(() => String, TOPIC)
  @IsTopic()
  topic!: string;

  @Field(() => StanceEnum, { description: "The speaker's position from now on." })
  stance!: Stance;

  @OptionalProse('What is said. It can be searched.')
  content?: string | null;

  @Field(() => [String], { nullable: true, description: 'Only these hear it. Default: everyone.' })
  @AreParticipants()
  audience?: string[] | null;
}

@InputType({
  description: 'Each voter thinks better of those who vote alike, and worse of the others.',
})
class VoteInput {
  @Field(() => String, TOPIC)
  @IsTopic()
  topic!: string;

  @Field(() => [String], { description: 'Those in favour.' })
  @AreParticipants()
  support!: string[];

  @Field(() => [String], { description: 'Those against.' })
  @AreParticipants()
  oppose!: string[];

  @Field(() => [String], { nullable: true, description: 'Recorded, and by default untouched.' })
  @AreParticipants()
  abstain?: string[] | null;
}

@InputType({ description: 'Someone reacts to a speaker.' })
class ReactionInput {
  @Field(() => String, SPEAKER)
  @IsName()
  speaker!: string;

  @Field(() => String, { description: 'Who reacts.' })
  @IsName()
  reactor!: string;

  @Field(() => ReactionEnum, { description: 'How.' })
  type!: string;
}

@InputType({ description: 'Someone breaks in on a speaker.' })
class InterjectionInput {
  @Field(() => String, SPEAKER)
  @IsName()
  speaker!: string;

  @Field(() => String, { description: 'Who breaks in.' })
  @IsName()
  interjector!: string;

  @Field(() => InterjectionEnum, { description: 'How.' })
  type!: string;
}

@InputType({
  description: "Someone does something to another, which changes the other's view of them.",
})
class DeedInput {
  @Field(() => String, { description: 'Who does it.' })
  @IsName()
  actor!: string;

  @Field(() => String, { description: 'To whom.' })
  @IsName()
  target!: string;

  @Field(() => DeedEffectEnum, { description: 'Whether it helps or harms.' })
  effect!: string;
}

@InputType({ description: "Changes source's view of target directly." })
class AdjustmentInput {
  @Field(() => String, { description: 'Whose view changes.' })
  @IsName()
  source!: string;

  @Field(() => String, { description: 'Of whom.' })
  @IsName()
  target!: string;

  @Field(() => DimensionEnum, { description: 'In which.' })
  dimension!: Dimension;

  @Field(() => Float, { description: 'Added to the decayed value, which stays within -1 to 1.' })
  change!: number;

  @Field(() => String, { description: 'Why. It can be searched.' })
  @IsProse()
  reason!: string;
}

@InputType({ description: 'Who plays one part of an event.' })
class ParticipantsInput {
  @Field(() => String, { description: "One that the kind's effects name." })
  part!: string;

  @Field(() => [String], { description: 'Keys, names or aliases.' })
  @AreParticipants()
  names!: string[];
}

@InputType({ description: 'An event of a kind that the story has declared.' })
class CustomEventInput {
  @Field(() => String, { description: "The kind's name." })
  kind!: string;

  @Field(() => [ParticipantsInput], { description: 'A part may be left out.' })
  @ValidateNested()
  participants!: ParticipantsInput[];
}

@InputType({
  description: 'Exactly one of the kinds. An event whose id is already recorded is skipped.',
})
class EventInput {
  @Field(() => ID, { nullable: true, description: 'Your own, which makes a retry safe.' })
  @IsName()
  id?: string | null;

  @Field(() => MomentInput, { nullable: true, description: "Default: the story's present." })
  at?: MomentInput | null;

  @OptionalNested(() => SpeechInput, 'Someone takes a position.')
  speech?: SpeechInput | null;

  @OptionalNested(() => VoteInput, 'Many take a position at once.')
  vote?: VoteInput | null;

  @OptionalNested(() => ReactionInput, 'A nod or a frown.')
  reaction?: ReactionInput | null;

  @OptionalNested(() => InterjectionInput, 'A cheer or a heckle.')
  interjection?: InterjectionInput | null;

  @OptionalNested(() => DeedInput, 'A political move. By default, political +0.10 or -0.15.')
  manoeuvre?: DeedInput | null;

  @OptionalNested(() => DeedInput, 'A social one. By default, personal +0.08 or -0.12.')
  social?: DeedInput | null;

  @OptionalNested(() => AdjustmentInput, 'A change of your own choosing.')
  adjustment?: AdjustmentInput | null;

  @OptionalNested(() => CustomEventInput, "One of the story's own kinds.")
  custom?: CustomEventInput | null;

  @OptionalProse('Shown with its changes. It can be searched.')
  reason?: string | null;

  @OptionalChapter(
    'The chapter from which a reader sees it. Default: that of `at`, else the latest chapter so far.',
  )
  revealedIn?: number | null;

  @Field(() => Float, {
    nullable: true,
    description: 'From 0 to 1. Default: for each change, 0.6 + 0.4 × its size.',
  })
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

@InputType({ description: 'Events, in any order of time.' })
export class RecordEventsInput extends WriteInput {
  @Field(() => [EventInput], { description: 'Those at one moment take effect in this order.' })
  @ValidateNested()
  events!: EventInput[];

  @Field(() => Boolean, {
    defaultValue: false,
    description: 'Answers as if they were recorded, and stores nothing.',
  })
  dryRun!: boolean;
}

@InputType({ description: 'Names the event to withdraw.' })
export class RetractEventInput extends CorrectionInput {
  @Field(() => ID, { description: 'Its key, or the id that it was recorded with.' })
  event!: string;
}

@InputType({ description: 'Either `to` or `days`.' })
export class AdvanceTimeInput extends StoryInput {
  @Field(() => MomentInput, { nullable: true, description: 'The new present.' })
  to?: MomentInput | null;

  @Field(() => Float, { nullable: true, description: 'How far beyond the present.' })
  @Min(0)
  days?: number | null;
}
