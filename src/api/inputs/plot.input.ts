import { Field, ID, InputType } from 'type-graphql';
import type { Verb } from '../../domain/verbs.js';
import { ActionVerbEnum } from '../enums.js';
import {
  IsIdentifier,
  IsName,
  OptionalChapter,
  OptionalName,
  OptionalNames,
  OptionalNested,
  OptionalProse,
} from './constraints.js';
import { CorrectionInput } from './correction.input.js';
import { EvidenceInput } from './interaction.input.js';
import { MomentInput } from './story.input.js';

const PLANTED = 'What is planted on the one who is framed.';

@InputType({
  description:
    'Something that a character does in the plot. A name never seen before becomes a character.',
})
export class ActionInput {
  @Field(() => String, { description: 'Who does it: a key, name or alias.' })
  @IsName()
  actor!: string;

  @Field(() => ActionVerbEnum, { description: 'What they do.' })
  verb!: Verb;

  @OptionalName(
    'To whom. Optional for WITNESSED, DISCOVERED and PRESENT, where it may also be a thing.',
  )
  target?: string | null;

  @Field(() => MomentInput, {
    description: 'When it happened. A chapter is a span; only a day or date is an instant.',
  })
  at!: MomentInput;

  @OptionalName('Where. Case and a leading "the" are ignored in comparing.')
  location?: string | null;

  @OptionalProse('Why.')
  motive?: string | null;

  @OptionalProse(PLANTED)
  planted?: string | null;

  @OptionalNested(() => EvidenceInput, 'The passage that tells it.')
  evidence?: EvidenceInput | null;

  @OptionalChapter(
    "Default: the evidence's chapter, else that of `at`, else the latest chapter so far.",
  )
  revealedIn?: number | null;
}

@InputType({ description: 'What a murder must be, from which its actions are written.' })
export class MurderInput {
  @Field(() => String, { description: 'Who kills.' })
  @IsName()
  killer!: string;

  @Field(() => String, { description: 'Who dies.' })
  @IsName()
  victim!: string;

  @Field(() => MomentInput, { description: 'When. A chapter means its end.' })
  at!: MomentInput;

  @Field(() => String, { description: 'Where.' })
  @IsName()
  location!: string;

  @OptionalProse("The killer's.")
  motive?: string | null;

  @OptionalName('Framed a minute after the killing.')
  framedSuspect?: string | null;

  @OptionalProse(PLANTED)
  planted?: string | null;

  @OptionalNames('The killer allies with each an hour before.')
  accomplices?: string[] | null;

  @OptionalNames('Each is there and sees it.')
  witnesses?: string[] | null;

  @OptionalName('Discovers the victim half an hour after.')
  detective?: string | null;

  @OptionalChapter(
    'The chapter from which all this shows. Default: that of `at`, else the latest chapter so far.',
  )
  revealedIn?: number | null;
}

@InputType({ description: 'A murder, and the story to write it into.' })
export class PlotMurderInput extends MurderInput {
  @Field(() => ID, { description: "The story's key." })
  @IsIdentifier()
  story!: string;
}

@InputType({ description: 'Names the action to withdraw.' })
export class RetractActionInput extends CorrectionInput {
  @Field(() => ID, { description: "The action's key or id." })
  action!: string;
}

@InputType({ description: 'Names a declared role to take away.' })
export class RemoveRoleInput extends CorrectionInput {
  @Field(() => String, { description: 'A key, name or alias.' })
  character!: string;

  @Field(() => String, { description: 'Spelling is forgiven.' })
  role!: string;
}
