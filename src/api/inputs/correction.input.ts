import { ArrayNotEmpty } from 'class-validator';
import { Field, ID, InputType } from 'type-graphql';
import type { Tie } from '../../domain/ties.js';
import type { SubjectKind } from '../../domain/vocabulary.js';
import { SubjectKindEnum, TieEnum } from '../enums.js';
import {
  AreNames,
  IsIdentifier,
  OptionalChapter,
  OptionalName,
  OptionalNested,
  OptionalProse,
} from './constraints.js';
import { EvidenceInput, InteractionDetails } from './interaction.input.js';
import { MomentInput, StoryInput } from './story.input.js';

const REASON = 'Why, for the list of corrections.';
const INTERACTION = { description: "The interaction's key or id." };

@InputType()
export abstract class CorrectionInput extends StoryInput {
  @OptionalProse(REASON)
  reason?: string | null;
}

@InputType({
  description: 'A field that is left out stays as it is, and null removes an optional one.',
})
export class AmendInteractionInput extends InteractionDetails {
  @Field(() => ID, { description: "The story's key." })
  @IsIdentifier()
  story!: string;

  @Field(() => ID, INTERACTION)
  interaction!: string;

  @OptionalProse(REASON)
  reason?: string | null;

  @Field(() => String, { nullable: true, description: 'Another known subject who feels or acts.' })
  source?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'Another known subject at the receiving end.',
  })
  target?: string | null;

  @OptionalName('A better label.')
  label?: string | null;

  @OptionalProse('Better reasoning.')
  reasoning?: string | null;

  @OptionalProse('Better context.')
  context?: string | null;

  @OptionalNested(
    () => EvidenceInput,
    'Another passage, grounded like any. A moment that was its chapter moves with it.',
  )
  evidence?: EvidenceInput | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Whether target feels the same towards source.',
  })
  mutual?: boolean | null;
}

@InputType({ description: 'Names the interaction to withdraw.' })
export class RetractInteractionInput extends CorrectionInput {
  @Field(() => ID, INTERACTION)
  interaction!: string;
}

@InputType({ description: 'Names the interaction to erase, which may be a retracted one.' })
export class PurgeInteractionInput extends StoryInput {
  @Field(() => ID, INTERACTION)
  interaction!: string;
}

@InputType({ description: 'Says that source stops being the … of target.' })
export class EndTieInput extends CorrectionInput {
  @Field(() => String, { description: 'A key, name or alias.' })
  source!: string;

  @Field(() => String, { description: 'A key, name or alias.' })
  target!: string;

  @Field(() => TieEnum, { description: 'What source was to target. Its inverse ends too.' })
  tie!: Tie;

  @Field(() => MomentInput, {
    nullable: true,
    description: "When it ends. Default: the story's present.",
  })
  at?: MomentInput | null;

  @OptionalChapter(
    'The chapter from which a reader knows. Default: that of `at`, else the latest chapter so far.',
  )
  revealedIn?: number | null;
}

@InputType({ description: 'Says who learns of a secret, and when.' })
export class ShareSecretInput extends CorrectionInput {
  @Field(() => ID, {
    description:
      "An interaction's or event's key or id, or the id that an event was recorded with.",
  })
  secret!: string;

  @Field(() => [String], { description: 'Those who learn of it: keys, names or aliases.' })
  @ArrayNotEmpty()
  @AreNames()
  with!: string[];

  @Field(() => MomentInput, {
    nullable: true,
    description: "When they learn. Default: the story's present.",
  })
  at?: MomentInput | null;

  @OptionalChapter(
    'The chapter from which a reader knows that they do. Default: that of `at`, else the latest chapter so far.',
  )
  revealedIn?: number | null;
}

@InputType({ description: 'Says what a subject really is.' })
export class ChangeSubjectKindInput extends StoryInput {
  @Field(() => String, { description: 'A key, name or alias.' })
  subject!: string;

  @Field(() => SubjectKindEnum, { description: 'The right kind.' })
  kind!: SubjectKind;
}

@InputType({ description: 'Names the correction to take back.' })
export class UndoCorrectionInput extends StoryInput {
  @Field(() => ID, { description: "The correction's id." })
  correction!: string;
}
