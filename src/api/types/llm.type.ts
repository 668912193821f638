import { Field, Float, Int, ObjectType } from 'type-graphql';
import { DateTime } from '../date-time.scalar.js';

@ObjectType({ description: 'Which question to which model an interaction came from.' })
export class PromptTrace {
  @Field(() => String, { description: 'As it was named to the server.' })
  model!: string;

  @Field(() => String, { description: "The prompt's template." })
  templateId!: string;

  @Field(() => Int, { description: "The template's version." })
  templateVersion!: number;

  @Field(() => String, { description: "16 hex digits of the prompt's SHA-256." })
  promptHash!: string;

  @Field(() => String, { description: 'The same of the passage in it.' })
  chunkHash!: string;

  @Field(() => DateTime, { description: 'When it was asked, in real time.' })
  issuedAt!: number;
}

@ObjectType({ description: 'What a reading is likely to cost, without repairs.' })
export class Estimate {
  @Field(() => Int, { description: 'Calls to the model.' })
  calls!: number;

  @Field(() => Float, { description: 'Of prompts and answers together.' })
  tokens!: number;
}

@ObjectType({
  description:
    'What a reading has cost, as the server counted, or as estimated where it did not say.',
})
export class Usage {
  @Field(() => Int, { description: 'Calls to the model.' })
  calls!: number;

  @Field(() => Int, { description: 'Calls that the cache spared.' })
  cachedCalls!: number;

  @Field(() => Float, { description: 'Sent.' })
  promptTokens!: number;

  @Field(() => Float, { description: 'Received.' })
  completionTokens!: number;
}
