import { Field, InputType } from 'type-graphql';
import type { Stance } from '../../domain/event-kinds.js';
import { StanceEnum } from '../enums.js';
import { IsTopic } from './constraints.js';
import { StoryInput } from './story.input.js';

export const TOPIC = { description: 'Case is ignored.' };
export const BASE = {
  defaultValue: 'NEUTRAL',
  description: 'Their own leaning. Only a neutral one is swayed.',
};

@InputType({ description: 'Who is to decide on what.' })
export class RecordDecisionInput extends StoryInput {
  @Field(() => String, { description: 'A key, name or alias.' })
  character!: string;

  @Field(() => String, TOPIC)
  @IsTopic()
  topic!: string;

  @Field(() => StanceEnum, BASE)
  base!: Stance;
}
