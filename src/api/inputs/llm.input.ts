import { ArrayNotEmpty, Min } from 'class-validator';
import { Field, ID, InputType, Int } from 'type-graphql';
import type { RelationshipType } from '../../domain/vocabulary.js';
import { RelationshipTypeEnum } from '../enums.js';
import { IsName } from './constraints.js';
import { CorrectionInput } from './correction.input.js';

@InputType({
  description:
    "Has a language model read the text, which is sent to the service's configured server.",
})
export class LlmInput {
  @Field(() => String, { nullable: true, description: "Default: the service's." })
  @IsName()
  model?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'Of labels, reasoning and summaries. Default: English.',
  })
  @IsName()
  language?: string | null;

  @Field(() => [RelationshipTypeEnum], {
    nullable: true,
    description: 'The only ones to look for. Default: all six.',
  })
  @ArrayNotEmpty()
  types?: RelationshipType[] | null;

  @Field(() => Int, {
    nullable: true,
    description:
      "The model's context, into which each prompt and its answer must fit. Default: 8192.",
  })
  @Min(1)
  contextTokens?: number | null;

  @Field(() => Int, {
    nullable: true,
    description: 'The job stops before a call that could take it past this many.',
  })
  @Min(1)
  budgetTokens?: number | null;
}

@InputType()
abstract class ReviewClaimInput extends CorrectionInput {
  @Field(() => ID, { description: 'Its key or id.' })
  claim!: string;
}

@InputType({ description: 'Names the waiting claim that is right.' })
export class AcceptClaimInput extends ReviewClaimInput {}

@InputType({ description: 'Names the waiting claim that is wrong.' })
export class DismissClaimInput extends ReviewClaimInput {}
