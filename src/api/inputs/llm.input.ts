import { ArrayNotEmpty, Min, ValidateNested } from 'class-validator';
import { Field, ID, InputType, Int } from 'type-graphql';
import type { RelationshipType } from '../../domain/vocabulary.js';
import { RelationshipTypeEnum } from '../enums.js';
import { IsChapterText, IsIdentifier, IsName } from './constraints.js';
import { CorrectionInput } from './correction.input.js';
import { StoryInput } from './story.input.js';

@InputType({
  description:
    "Has a language model read the text, which is sent to the service's configured server, or given to your agent.",
})
export class LlmInput {
  @Field(() => String, { nullable: true, description: "Default: the service's." })
  @IsName()
  model?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description:
      'Calls no server: the job waits for answers through `nextPassage` and `submitReading`. `model` then only names who answers.',
  })
  agent?: boolean | null;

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
      "The model's context, into which each prompt and its answer must fit. Default: 128000 for a hosted model or an agent, and 4096 for a local one. It is lowered if the server has less.",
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

@InputType({ description: 'A story whose stored chapters a model is to read.' })
export class ReadAgainInput extends StoryInput {
  @Field(() => LlmInput, { nullable: true, description: 'As for `readBook`.' })
  @ValidateNested()
  llm?: LlmInput | null;
}

@InputType({ description: "An agent's answer to one prompt." })
export class SubmitReadingInput extends StoryInput {
  @Field(() => ID, { description: 'The `id` that `nextPassage` gave.' })
  @IsIdentifier()
  passage!: string;

  @Field(() => String, { description: 'The JSON object that the prompt asks for, as text.' })
  @IsChapterText()
  answer!: string;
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
