import { Arg, Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { StoryGraphError } from '../../domain/errors.js';
import type { Context } from '../context.js';
import { decodeContent, ReadBookInput } from '../inputs/read-book.input.js';
import { INPUT } from '../mutate.js';
import { JobType } from '../types/job.type.js';
import { Payload } from '../types/payload.type.js';
import { problemsOf } from '../validation.js';

@ObjectType({ description: 'The answer to `readBook`.' })
class ReadBookPayload extends Payload {
  @Field(() => JobType, {
    nullable: true,
    description: 'Follow it with `job`. Null when the book was refused.',
  })
  job?: JobType;
}

const JOB_ID = { description: "The job's id." };

@Resolver()
export class ReadingResolver {
  @Query(() => JobType, { nullable: true, description: 'Null for an unknown job.' })
  async job(@Ctx() { service }: Context, @Arg('id', () => ID, JOB_ID) id: string) {
    const job = await service.jobs.get(id);
    return job && new JobType(job);
  }

  @Mutation(() => ReadBookPayload, { description: 'Starts reading a book and returns at once.' })
  async readBook(
    @Ctx() { service }: Context,
    @Arg('input', () => ReadBookInput, INPUT) input: ReadBookInput,
  ): Promise<ReadBookPayload> {
    const userErrors = problemsOf(input);
    if (userErrors.length > 0) return { userErrors };
    try {
      return {
        job: new JobType(
          await service.startReading(input.story, input.filename, decodeContent(input)),
        ),
        userErrors,
      };
    } catch (error) {
      if (!(error instanceof StoryGraphError) || error.code === 'STORE_UNAVAILABLE') throw error;
      return {
        userErrors: [
          {
            code: error.code,
            message: error.message,
            path: [error.code === 'STORY_HAS_BOOK' ? 'story' : 'contentBase64'],
          },
        ],
      };
    }
  }
}
