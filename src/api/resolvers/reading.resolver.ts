import {
  Arg,
  Args,
  ArgsType,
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
import type { RedraftReport } from '../../domain/ledger/reading-entries.js';
import { isOpen } from '../../jobs/job-runner.js';
import { groupBy } from '../../platform/collections.js';
import { isResumable, type ReadState } from '../../reading/job/read-job.js';
import { planChapterDeletion } from '../../reading/record/redraft/delete-chapter.js';
import type { StoredJob } from '../../store/job-store.js';
import { type Context, jobFor, jobsFor } from '../context.js';
import { Costs } from '../cost.js';
import { CancelJobInput, JOB_ID, ResumeJobInput } from '../inputs/job.input.js';
import { ReadAgainInput } from '../inputs/llm.input.js';
import {
  DeleteChapterInput,
  fileOf,
  PreviewBookInput,
  ReadBookInput,
  ReadChapterInput,
} from '../inputs/read-book.input.js';
import { correct, Input, INPUT, StoryMutation } from '../mutate.js';
import { PageArgs, paginate } from '../pages.js';
import { anyKey, writer, storyWriter } from '../permissions.js';
import { BookPreview } from '../types/book-preview.type.js';
import { JobConnection, JobType } from '../types/job.type.js';
import { CorrectionPayload, Payload } from '../types/payload.type.js';
import { RevisionReport } from '../types/revision.type.js';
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

@ObjectType({ description: 'The answer to `deleteChapter`.' })
class DeleteChapterPayload extends CorrectionPayload {
  @Field(() => RevisionReport, { nullable: true, description: 'Null when it was refused.' })
  revision?: RevisionReport;
}

@ArgsType()
class JobsArgs extends PageArgs {
  @Field(() => ID, { nullable: true, description: "Only this story's." })
  story?: string | null;

  @Field(() => Boolean, {
    defaultValue: false,
    description: "Only each story's latest, where it is under way or can be resumed.",
  })
  unfinished!: boolean;
}

const noSuchJob = (id: string): ReadBookPayload => ({
  userErrors: [{ code: 'JOB_NOT_FOUND', message: `There is no job "${id}".`, path: ['job'] }],
});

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

  @Authorized(anyKey)
  @Query(() => JobConnection, { description: 'Readings, newest first.' })
  async jobs(
    @Ctx() context: Context,
    @Args(() => JobsArgs) { story, unfinished, ...page }: JobsArgs,
  ) {
    const all = await jobsFor(context, story ?? undefined);
    const latest = () => [...groupBy(all, (job) => job.story).values()].map(([job]) => job!);
    return paginate(
      unfinished ? latest().filter((job) => isOpen(job) || isResumable(job)) : all,
      page,
      ({ id }) => id,
      (job) => new JobType(job),
    );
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
    const { story, chapterPattern, cast, revise, append, chapter: number, insert } = input;
    const refusal = (field: string, message: string) =>
      Promise.resolve({ userErrors: [{ code: 'INVALID_INPUT' as const, message, path: [field] }] });
    if (insert && number == null) return refusal('chapter', 'Say before which chapter to insert.');
    if (append && (revise || number != null))
      return refusal('append', 'The next book is neither a new draft nor one chapter.');
    const options = omitNullish({
      chapterPattern,
      cast,
      revise,
      append: append || undefined,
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
      'Stops a job. The chapters that it has committed stay, and `resumeJob` goes on from there.',
  })
  async cancelJob(
    @Ctx() context: Context,
    @Arg('input', () => CancelJobInput, INPUT) input: CancelJobInput,
  ): Promise<ReadBookPayload> {
    const job =
      (await jobFor(context, input.job)) && (await context.service.jobs.cancel(input.job));
    return job ? { job: new JobType(job), userErrors: [] } : noSuchJob(input.job);
  }

  @Authorized(storyWriter)
  @Mutation(() => ReadBookPayload, {
    description:
      "Goes on with a story's latest reading, if it was stopped. It answers with a new job.",
  })
  async resumeJob(
    @Ctx() context: Context,
    @Arg('input', () => ResumeJobInput, INPUT) input: ResumeJobInput,
  ): Promise<ReadBookPayload> {
    const job = await jobFor(context, input.job);
    return job
      ? start(
          input,
          () => context.service.readings.resume(job),
          () => 'job',
        )
      : noSuchJob(input.job);
  }

  @StoryMutation(
    () => DeleteChapterPayload,
    "Takes a chapter out, with a reader's claims that quote it. Your own entries stay.",
  )
  async deleteChapter(
    @Ctx() context: Context,
    @Input(() => DeleteChapterInput) input: DeleteChapterInput,
  ): Promise<DeleteChapterPayload> {
    let report: RedraftReport | undefined;
    const payload = await correct(context, input, (draft) => {
      report = planChapterDeletion(draft, input.number);
    });
    return { ...payload, revision: payload.story && report && { lostCorrections: [], ...report } };
  }
}
