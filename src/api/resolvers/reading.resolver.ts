import {
  Arg,
  Authorized,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { isRetryable, StoryGraphError } from '../../domain/errors.js';
import { omitNullish } from '../../domain/fields.js';
import type { ReadState } from '../../reading/job/read-job.js';
import type { StoredJob } from '../../store/job-store.js';
import { type Context, jobFor } from '../context.js';
import { Costs } from '../cost.js';
import { CancelJobInput, JOB_ID } from '../inputs/job.input.js';
import { ReadAgainInput } from '../inputs/llm.input.js';
import {
  fileOf,
  PreviewBookInput,
  ReadBookInput,
  ReadChapterInput,
} from '../inputs/read-book.input.js';
import { INPUT } from '../mutate.js';
import { anyKey, writer, storyWriter } from '../permissions.js';
import { BookPreview } from '../types/book-preview.type.js';
import { JobType } from '../types/job.type.js';
import { Payload } from '../types/payload.type.js';
import { StoryType } from '../types/story.type.js';
import { problemsOf } from '../validation.js';

@ObjectType({ description: 'The answer to starting or stopping a reading.' })
class ReadBookPayload extends Payload {
  @Field(() => JobType, {
    nullable: true,
    description: 'Follow it with `job`. Null when the request was refused.',
  })
  job?: JobType;
}

/** `fieldOf` says which field of the input a refusal is about. */
async function start(
  input: object,
  submit: () => Promise<StoredJob<ReadState>>,
  fieldOf: (error: StoryGraphError) => string,
): Promise<ReadBookPayload> {
  const userErrors = problemsOf(input);
  if (userErrors.length > 0) return { userErrors };
  try {
    return { job: new JobType(await submit()), userErrors };
  } catch (error) {
    if (!(error instanceof StoryGraphError) || isRetryable(error.code)) throw error;
    return { userErrors: [{ code: error.code, message: error.message, path: [fieldOf(error)] }] };
  }
}

const FIELDS_OF_BOOK: Record<string, string> = {
  STORY_HAS_BOOK: 'story',
  CHAPTER_GAP: 'chapter',
  MODEL_UNAVAILABLE: 'llm',
};

@Resolver(() => StoryType)
export class ReadingResolver {
  @FieldResolver(() => JobType, {
    nullable: true,
    description: 'The oldest reading into it that has not ended.',
  })
  async openJob(@Root() { key }: StoryType, @Ctx() context: Context) {
    const [open] = await context.service.jobs.openIn(key);
    const job = open && (await jobFor(context, open.id));
    return job && new JobType(job);
  }

  @Authorized(anyKey)
  @Query(() => JobType, { nullable: true, description: 'Null for an unknown job.' })
  async job(@Ctx() context: Context, @Arg('id', () => ID, JOB_ID) id: string) {
    const job = await jobFor(context, id);
    return job && new JobType(job);
  }

  @Authorized(writer)
  @Query(() => BookPreview, {
    description: 'The chapters that reading a book would find. Nothing is stored.',
  })
  @Costs(200_000)
  async previewBook(
    @Ctx() { service }: Context,
    @Arg('input', () => PreviewBookInput, { description: 'The book.' }) input: PreviewBookInput,
  ) {
    return new BookPreview(
      await service.readings.previewBook(fileOf(input), input.chapterPattern ?? undefined),
    );
  }

  @Authorized(storyWriter)
  @Mutation(() => ReadBookPayload, { description: 'Starts reading a book and returns at once.' })
  readBook(
    @Ctx() { service }: Context,
    @Arg('input', () => ReadBookInput, INPUT) input: ReadBookInput,
  ): Promise<ReadBookPayload> {
    const { story, chapterPattern, cast, revise, chapter: number, insert } = input;
    if (insert && number == null) {
      return Promise.resolve({
        userErrors: [
          {
            code: 'INVALID_INPUT',
            message: 'Say before which chapter to insert.',
            path: ['chapter'],
          },
        ],
      });
    }
    const options = omitNullish({
      chapterPattern,
      cast,
      revise,
      llm: input.llm && omitNullish(input.llm),
      chapter: number == null ? undefined : { number, insert },
    });
    return start(
      input,
      () => service.readings.start(story, fileOf(input), options),
      ({ code }) => FIELDS_OF_BOOK[code] ?? 'contentBase64',
    );
  }

  @Authorized(storyWriter)
  @Mutation(() => ReadBookPayload, {
    description:
      'Appends, inserts or replaces one chapter, read against the known cast. Later entries are renumbered with their chapters.',
  })
  readChapter(
    @Ctx() { service }: Context,
    @Arg('input', () => ReadChapterInput, INPUT) input: ReadChapterInput,
  ): Promise<ReadBookPayload> {
    const { story, text, number, insert, title } = input;
    const file = { filename: 'chapter.txt', bytes: Buffer.from(text) };
    return start(
      input,
      () =>
        service.readings.start(
          story,
          file,
          omitNullish({
            chapter: omitNullish({ number, insert, title }),
            llm: input.llm && omitNullish(input.llm),
          }),
        ),
      ({ code }) => (code === 'CHAPTER_GAP' ? 'number' : 'llm'),
    );
  }

  @Authorized(storyWriter)
  @Mutation(() => ReadBookPayload, {
    description:
      "Has a model read the chapters that a story holds, in place of an earlier reader. The user's corrections and own entries stay.",
  })
  readAgain(
    @Ctx() { service }: Context,
    @Arg('input', () => ReadAgainInput, INPUT) input: ReadAgainInput,
  ): Promise<ReadBookPayload> {
    return start(
      input,
      () => service.readings.readAgain(input.story, omitNullish(input.llm ?? {})),
      ({ code }) => FIELDS_OF_BOOK[code] ?? 'story',
    );
  }

  @Authorized(storyWriter)
  @Mutation(() => ReadBookPayload, {
    description:
      'Stops a job. The chapters that it has committed stay, and reading the file again goes on from there.',
  })
  async cancelJob(
    @Ctx() context: Context,
    @Arg('input', () => CancelJobInput, INPUT) input: CancelJobInput,
  ): Promise<ReadBookPayload> {
    const job =
      (await jobFor(context, input.job)) && (await context.service.jobs.cancel(input.job));
    return job
      ? { job: new JobType(job), userErrors: [] }
      : {
          userErrors: [
            { code: 'JOB_NOT_FOUND', message: `There is no job "${input.job}".`, path: ['job'] },
          ],
        };
  }
}
