import { Arg, Authorized, Ctx, Field, ID, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { hasCode } from '../../domain/errors.js';
import type { Context } from '../context.js';
import { Costs } from '../cost.js';
import { SubmitReadingInput } from '../inputs/llm.input.js';
import { INPUT, StoryMutation } from '../mutate.js';
import { storyReader, writer } from '../permissions.js';
import { JobType } from '../types/job.type.js';
import { RejectedClaim } from '../types/llm.type.js';
import { Payload } from '../types/payload.type.js';
import { checkIdentifier, problemsOf } from '../validation.js';

@ObjectType({ description: 'A prompt that waits for an agent to answer it.' })
class PassageToRead {
  @Field(() => ID, { description: 'For `submitReading`.' })
  id!: string;

  @Field(() => Int, { description: 'The chapter that it asks about.' })
  chapter!: number;

  @Field(() => String, { description: 'What a server would be sent. It describes the answer.' })
  prompt!: string;

  @Field(() => String, { description: "The answer's JSON Schema." })
  schema!: string;

  @Field(() => JobType, { description: 'The reading that it belongs to.' })
  job!: JobType;
}

@ObjectType({ description: "What became of an agent's answer." })
class SubmitReadingPayload extends Payload {
  @Field(() => [RejectedClaim], {
    description: 'The items that were not stored. The next passage may ask for them again.',
  })
  rejected!: RejectedClaim[];
}

@Resolver()
export class AgentResolver {
  @Authorized(writer, storyReader)
  @Query(() => PassageToRead, {
    nullable: true,
    description:
      'The next prompt of a reading that was started with `llm: { agent: true }`. It stays the same until it is answered. Null when no reading waits for an agent.',
  })
  @Costs(10_000)
  async nextPassage(
    @Ctx() { service }: Context,
    @Arg('story', () => ID, { description: "The story's key." }) story: string,
  ): Promise<PassageToRead | undefined> {
    checkIdentifier('story', story);
    const question = await service.readings.agents.next(story);
    if (!question) return undefined;
    const { id, chapter, prompt, job } = question;
    const schema = JSON.stringify(prompt.schema);
    return { id, chapter: chapter.number, prompt: prompt.text, schema, job: new JobType(job) };
  }

  @StoryMutation(
    () => SubmitReadingPayload,
    "Takes an agent's answer through the same checks as a server's.",
  )
  async submitReading(
    @Ctx() { service }: Context,
    @Arg('input', () => SubmitReadingInput, INPUT) input: SubmitReadingInput,
  ): Promise<SubmitReadingPayload> {
    const { story, passage, answer } = input;
    const userErrors = problemsOf(input);
    if (userErrors.length > 0) return { userErrors, rejected: [] };
    try {
      return { userErrors, rejected: await service.readings.agents.submit(story, passage, answer) };
    } catch (error) {
      if (!hasCode(error, 'PASSAGE_NOT_WAITING', 'INVALID_INPUT')) throw error;
      const { code, message } = error;
      const path = [code === 'INVALID_INPUT' ? 'answer' : 'passage'];
      return { userErrors: [{ code, message, path }], rejected: [] };
    }
  }
}
