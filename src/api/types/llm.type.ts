import { Field, Float, Int, ObjectType } from 'type-graphql';
import { DateTime } from '../date-time.scalar.js';
import { connectionOf } from '../pages.js';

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

@ObjectType({
  description: "What a reading is likely to cost, without repairs or a model's thinking.",
})
export class Estimate {
  @Field(() => Int, { description: 'Calls to the model.' })
  calls!: number;

  @Field(() => Float, { description: 'Of prompts and answers together.' })
  tokens!: number;

  @Field(() => Float, { description: 'To be sent.' })
  promptTokens!: number;

  @Field(() => Float, { description: 'To be received, which hosts charge more for.' })
  completionTokens!: number;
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

@ObjectType({
  description:
    "An item of a model's answer that was not stored, or a passage that it refused to read. The model has one chance to repair an item that has a quote.",
})
export class RejectedClaim {
  @Field(() => Int, { description: 'The chapter that was being read.' })
  chapter!: number;

  @Field(() => String, {
    description:
      'The list of the answer that held it, such as interactions. A refused passage is under passages.',
  })
  list!: string;

  @Field(() => String, { description: 'As the model gave it, in JSON.' })
  claim!: string;

  @Field(() => String, { description: 'Why it was rejected.' })
  reason!: string;

  @Field(() => String, { description: 'Of the prompt that it answered.' })
  promptHash!: string;
}

@ObjectType({ description: 'One question to a model.' })
class PromptPreview {
  @Field(() => Int, { description: 'The chapter that it asks about.' })
  chapter!: number;

  @Field(() => String, { description: 'All of it. It describes the answer in words.' })
  text!: string;

  @Field(() => String, { description: 'The JSON Schema that a server is given beside the text.' })
  schema!: string;

  @Field(() => String, { description: '16 hex digits of its SHA-256.' })
  hash!: string;
}

@ObjectType({
  description:
    'What the LLM reader would ask. Answers add characters and summaries to the later prompts.',
})
export class ReadingPreview {
  @Field(() => String, { description: "The template's id and version." })
  template!: string;

  @Field(() => Estimate, { description: 'For the whole book.' })
  estimate!: Estimate;

  @Field(() => [PromptPreview], { description: 'In order.' })
  prompts!: PromptPreview[];
}

export const RejectedClaimConnection = connectionOf<RejectedClaim>(
  'RejectedClaim',
  () => RejectedClaim,
);
